/** Holds contestants to their limits, and their outputs to a stored answer, the reference's, or a checker. */
import pMap from 'p-map';
import type { Data } from '../../model/problem.ts';
import { timeOf } from '../../model/run-result.ts';
import { isPass, type Verdict } from '../../model/verdict.ts';
import { textOf } from '../../util/text.ts';
import {
  type Contestant,
  type Evaluation,
  isOverLimit,
  NOT_RUN,
  type Oracle,
  type Stops,
  type Undecided,
} from '../evaluation.ts';
import { inlineText, type Input } from '../input.ts';
import { type AnswerRules, askingOf, variantsOf } from './answer-rules.ts';
import type { Run } from './judging.ts';
import { costOf } from './peaks.ts';
import { isRefusal, passed, REFUSED, screenAnswers } from './screen-answers.ts';

/** One input in real processes. */
class Confirmation {
  readonly #rules: AnswerRules;
  readonly #input: Input;
  readonly #stops: Stops;
  /** A time that is taken beside other jobs would have to be taken again. */
  readonly #isAlone: boolean;
  /** A runner may have seen it fail in any order of a set. */
  readonly #isSuspected: boolean;

  constructor(rules: AnswerRules, input: Input, doubt: Undecided, stops: Stops) {
    this.#rules = rules;
    this.#input = input;
    this.#stops = stops;
    this.#isSuspected = doubt.why === 'suspected';
    this.#isAlone = doubt.why === 'slow' || (input.kind === 'extreme' && doubt.why === 'unseen');
  }

  #failure(contestant: Contestant, { judgement, output }: Run, answer?: Data): Evaluation {
    const expected = answer ? textOf(answer) : null;
    const finding = { contestant, input: this.#input, judgement, expected, actual: inlineText(output) ?? '' };
    return { kind: 'failed', finding };
  }

  #isFailure(verdict: Verdict): boolean {
    return !isPass(verdict) && !(this.#rules.ignoresOutput && (verdict === 'WA' || verdict === 'PE'));
  }

  /** The first failure among some contestants, or else a pass. */
  async judge(contestants: readonly Contestant[], answer: Data | undefined): Promise<Evaluation> {
    const { judging, peaks, outputs, mostMs } = this.#rules;
    const { timeUp, cancel } = this.#stops;
    let hasFailed = false;
    const judgeOne = async (contestant: Contestant): Promise<Evaluation> => {
      if (timeUp.aborted || hasFailed) return NOT_RUN;
      const run = await judging.judge(contestant, this.#input.data, answer, {
        cancel,
        isAlone: this.#isAlone,
        inEveryOrder: this.#isSuspected,
        mostMs,
      });
      if (!answer && isPass(run.judgement.verdict)) outputs?.note(this.#input.data, contestant, run.output);
      judging.discard(run);
      if (cancel.aborted) return NOT_RUN;
      peaks.noteRun(contestant, this.#input, run.judgement);
      const { verdict } = run.judgement;
      if (!this.#isFailure(verdict)) {
        return passed(verdict === 'AC' ? 'checked' : 'unchecked', inlineText(answer ?? run.output));
      }
      hasFailed = true;
      const isOwnAnswer = contestant === this.#rules.reference && !this.#input.answer;
      return this.#failure(contestant, run, isOwnAnswer ? undefined : answer);
    };
    const all = await pMap(contestants, judgeOne, { concurrency: this.#isAlone ? 1 : Infinity });
    const unpassed = all.find(({ kind }) => kind === 'failed') ?? all.find(({ kind }) => kind !== 'passed');
    return unpassed ?? all[0] ?? passed('checked', inlineText(answer));
  }

  async withoutAnswer(variants: readonly Contestant[]): Promise<Evaluation> {
    const evaluation = await this.judge(variants, undefined);
    const lacksAnswer =
      evaluation.kind === 'passed' && (evaluation.answer !== 'checked' || variants.length === 0);
    return lacksAnswer ? passed('unaffordable', undefined) : evaluation;
  }

  /** A crash of the reference is shown, unless a variant fails too: that is the one which the user submits. */
  async #afterCrash(own: Evaluation, variants: readonly Contestant[]): Promise<Evaluation> {
    const theirs = await this.judge(variants, undefined);
    if (theirs.kind === 'failed') {
      return { kind: 'failed', finding: { ...theirs.finding, referenceCrash: 'too' } };
    }
    return own.kind === 'failed'
      ? { kind: 'failed', finding: { ...own.finding, referenceCrash: 'alone' } }
      : own;
  }

  /** Runs the reference, and then holds the variants to its answer. */
  async againstReference(reference: Contestant, variants: readonly Contestant[]): Promise<Evaluation> {
    const { judging, peaks, outputs, affordability } = this.#rules;
    const input = this.#input;
    const mostMs = affordability?.waitMs(input) ?? Infinity;
    // One that is under test is seen through like any variant.
    const cancel = affordability ? this.#stops.timeUp : this.#stops.cancel;
    const run = await judging.judge(reference, input.data, undefined, {
      cancel,
      mostMs,
      isAlone: this.#isAlone && !affordability,
    });
    try {
      if (cancel.aborted) return NOT_RUN;
      const { verdict } = run.judgement;
      const hasCrashed = affordability !== undefined && verdict === 'RE';
      if (hasCrashed && isRefusal(input, run.judgement.detail?.stderr)) return REFUSED;
      // A brute force may crash on a large input too, by running out of stack or of array.
      const isTooMuch = isOverLimit(verdict) || (verdict === 'RE' && input.kind === 'extreme');
      if (affordability && isTooMuch && mostMs < Infinity) {
        affordability.noteMiss(input);
        return await this.withoutAnswer(variants);
      }
      peaks.noteRun(reference, input, run.judgement);
      if (hasCrashed) return await this.#afterCrash(this.#failure(reference, run), variants);
      if (!isPass(verdict)) return this.#failure(reference, run);
      if (!affordability) outputs?.note(input.data, reference, run.output);
      affordability?.noteAnswer(input, timeOf(run.judgement) ?? 0);
      // A checker that needs an answer has not yet seen the reference's own output.
      const isUnchecked = judging.isCustom && verdict === 'OK';
      return await this.judge(isUnchecked ? [reference, ...variants] : variants, run.output);
    } finally {
      judging.discard(run);
    }
  }
}

async function confirm(
  rules: AnswerRules,
  input: Input,
  doubt: Undecided,
  stops: Stops,
): Promise<Evaluation> {
  const { reference } = rules;
  const isSuspect = (contestant: Contestant): boolean =>
    doubt.suspects.length === 0 || doubt.suspects.some((suspect) => suspect.contestant === contestant);
  const variants = variantsOf(rules, input).filter(isSuspect);
  const confirmation = new Confirmation(rules, input, doubt, stops);
  const asking = askingOf(rules, input);
  let evaluation: Evaluation;
  if (reference && asking === 'asked') evaluation = await confirmation.againstReference(reference, variants);
  else if (asking === 'unaffordable') evaluation = await confirmation.withoutAnswer(variants);
  else evaluation = await confirmation.judge(variants, input.answer);

  // It is no fault of a runner's that it is unsure of an input that is meant to be hard.
  if (evaluation.kind === 'passed' && evaluation.answer !== 'unaffordable' && input.kind !== 'extreme') {
    for (const { contestant, alarm } of doubt.suspects) if (alarm) contestant.runner.noteFalseAlarm(alarm);
  }
  return evaluation === NOT_RUN ? doubt : evaluation;
}

export function answersOracle(rules: AnswerRules): Oracle {
  return {
    name: 'answers',
    screen: (inputs, { timeUp }) => screenAnswers(rules, inputs, timeUp),
    confirm: (input, doubt, stops) => confirm(rules, input, doubt, stops),
  };
}

/** Runs one contestant in a real process as often as it is asked to, and gives the cost of each run. */
export function timingOracle(rules: AnswerRules, contestant: Contestant): Oracle {
  const own = { ...rules, contestants: [contestant], reference: undefined, ignoresOutput: true };
  return {
    async confirm(input, doubt, stops) {
      const evaluation = await confirm(own, input, doubt, stops);
      const { last } = rules.peaks.of(contestant);
      return evaluation.kind === 'passed'
        ? { ...evaluation, cost: last && costOf(contestant, last) }
        : evaluation;
    },
  };
}
