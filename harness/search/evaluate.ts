/** The only way to run an input: skip a repeat, validate it, screen it with runners, and confirm in real processes. */
import { hash } from 'node:crypto';
import pMap from 'p-map';
import type { InvalidReason } from '../helpers/validate.ts';
import { unlessAborted } from '../util/deadline.ts';
import { getOrAdd } from '../util/memoize.ts';
import type { Budget } from './budget.ts';
import {
  type Evaluation,
  type Finding,
  NOT_RUN,
  type Oracle,
  type Result,
  type Stops,
  type Undecided,
} from './evaluation.ts';
import { inlineText, type Input, lengthOf } from './input.ts';
import { MOST_REMEMBERED, PARTS } from './policy.ts';

export interface Batch {
  inputs: readonly Input[];
  oracle: Oracle;
  /** Settles once the source has made its next batch. */
  following?: Promise<unknown> | undefined;
  /** The batch ends at the first such evaluation. By default that is any failure. */
  endsAt?: (evaluation: Evaluation) => boolean;
  /** Whether a doubt is worth a real process. By default each one is. */
  confirms?: (doubt: Undecided) => boolean;
}

/** Whether the input of a failure breaks some rule after all. */
export type IsIllegal = (finding: Finding) => Promise<boolean>;
export type Validate = (inputs: readonly Input[]) => Promise<InvalidReason[]>;

const UNSEEN: Undecided = { kind: 'undecided', why: 'unseen', suspects: [] };

function partsOf(items: readonly Result[], most: number): Result[][] {
  // A pack of tests is work enough for a part.
  const arePacks = items.every(({ input }) => input.kind === 'small' && lengthOf(input) > PARTS.packLength);
  const size = Math.max(arePacks ? 1 : PARTS.leastInputs, Math.ceil(items.length / most));
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

function isWaiting({ evaluation }: Result, ...reasons: Undecided['why'][]): boolean {
  return evaluation.kind === 'undecided' && reasons.includes(evaluation.why);
}

/** A batch on its way through the steps. */
interface Trial extends Batch, Stops {
  isEnd: (result: Result) => boolean;
  isIllegal: IsIllegal;
  budget: Budget;
  mostParts: number;
}

async function screen(trial: Trial, results: readonly Result[]): Promise<void> {
  const screenPart = async (part: Result[]): Promise<void> => {
    const inputs = part.map(({ input }) => input);
    const screened = await trial.oracle.screen?.(inputs, trial);
    for (const [index, result] of part.entries()) result.evaluation = screened?.[index] ?? UNSEEN;
  };
  const open = results.filter((result) => isWaiting(result, 'not-run'));
  await Promise.all(partsOf(open, trial.mostParts).map(screenPart));
}

/** Confirms some results side by side. One that ends the batch stops those after it. */
async function confirm(trial: Trial, results: readonly Result[], concurrency: number): Promise<void> {
  const stops = results.map(() => new AbortController());
  const confirmOne = async (result: Result, index: number): Promise<void> => {
    const { input, evaluation: doubt } = result;
    if (doubt.kind !== 'undecided' || trial.confirms?.(doubt) === false) return;
    const cancel = AbortSignal.any([trial.cancel, stops[index]?.signal ?? trial.cancel]);
    // What a runner has seen is worth its process even after the deadline.
    const isTooLate = doubt.why === 'unseen' ? trial.timeUp.aborted : trial.budget.isPastOvertime;
    if (cancel.aborted || (isTooLate && doubt.why !== 'suspected')) return;
    const timeUp = doubt.why === 'unseen' ? AbortSignal.any([trial.timeUp, cancel]) : cancel;
    const evaluation = await trial.oracle.confirm(input, doubt, { timeUp, cancel });
    const isIllegal = evaluation.kind === 'failed' && (await trial.isIllegal(evaluation.finding));
    result.evaluation = isIllegal ? { kind: 'invalid', reason: 'it breaks a rule' } : evaluation;
    if (trial.isEnd(result)) for (const later of stops.slice(index + 1)) later.abort();
  };
  await pMap(results, confirmOne, { concurrency });
}

/** Decides the results in order, until one ends the batch. A runner leaves off after a few slow runs. */
async function decide(trial: Trial, results: readonly Result[], jobs: number): Promise<void> {
  for (let rest = results; rest.length > 0;) {
    const ran = takeUntil(rest, (result) => isWaiting(result, 'not-run'));
    const open = takeUntil(ran, trial.isEnd);
    const quick = open.filter((result) => isWaiting(result, 'suspected', 'unseen'));
    await confirm(trial, quick, quick.some(({ input }) => input.kind === 'extreme') ? 1 : jobs);
    if (ran.some(trial.isEnd)) return;
    // A hang takes seconds to confirm, and a wrong answer close behind it says more. So hangs come last.
    const slow = open.filter((result) => isWaiting(result, 'slow'));
    await confirm(trial, slow, 1);
    if (ran.some(trial.isEnd) || trial.timeUp.aborted) return;
    rest = rest.slice(ran.length);
    await screen(trial, rest);
  }
}

function takeUntil<T>(items: readonly T[], isEnd: (item: T) => boolean): readonly T[] {
  const end = items.findIndex(isEnd);
  return end < 0 ? items : items.slice(0, end);
}

/** Tries inputs, and remembers what came of each. */
export class Evaluator {
  readonly #validate: Validate;
  readonly #isIllegal: IsIllegal;
  readonly jobs: number;
  readonly #memories = new Map<string, Map<string, Evaluation>>();
  /** For each search, the inputs of the batch that it has begun and not finished. */
  readonly #underWay = new WeakMap<Budget, ReadonlyMap<string | Input, Result>>();

  constructor(validate: Validate, jobs: number, isIllegal: IsIllegal = async () => false) {
    this.#isIllegal = isIllegal;
    this.#validate = validate;
    this.jobs = jobs;
  }

  async #markInvalid(results: readonly Result[]): Promise<void> {
    const reasons = await this.#validate(results.map(({ input }) => input));
    for (const [index, result] of results.entries()) {
      const reason = reasons[index];
      if (reason !== undefined) result.evaluation = { kind: 'invalid', reason };
    }
  }

  /** Gives false if time runs out before they are validated. */
  async #screenNew(trial: Trial, results: readonly Result[]): Promise<boolean> {
    const fresh = results.filter(({ isRepeat }) => !isRepeat);
    const validating = Promise.all(partsOf(fresh, trial.mostParts).map((part) => this.#markInvalid(part)));
    if (!(await unlessAborted(validating, trial.timeUp))) return false;
    await screen(trial, fresh);
    return true;
  }

  /**
   * Begins to screen a batch. The function that it gives decides the rest, and gives the results in order, up to the one
   * that ends the batch. One more batch of the same oracle may be begun before that is called.
   */
  begin(batch: Batch, budget: Budget, cancel: AbortSignal): () => Promise<Result[]> {
    const { name } = batch.oracle;
    const memory = name === undefined ? undefined : getOrAdd(this.#memories, name, () => new Map());
    const byKey = new Map<string | Input, Result>();
    const earlier = this.#underWay.get(budget);
    this.#underWay.set(budget, byKey);
    const firstOf = (input: Input): Result => {
      const text = memory && inlineText(input.data);
      // Two stored cases may have one input and different answers.
      const key = text === undefined || input.answer ? input : hash('sha1', text, 'base64');
      const known = memory?.get(key) ?? (earlier?.has(key) ? NOT_RUN : undefined);
      return getOrAdd(byKey, key, () => ({
        input,
        evaluation: known ?? NOT_RUN,
        isRepeat: known !== undefined,
      }));
    };
    const tries = batch.inputs.map((input) => ({ input, first: firstOf(input) }));

    const isEnd = ({ evaluation }: Result): boolean =>
      batch.endsAt?.(evaluation) ?? evaluation.kind === 'failed';
    const trial = {
      ...batch,
      isEnd,
      isIllegal: this.#isIllegal,
      budget,
      mostParts: budget.isCounted ? PARTS.counted : PARTS.forEachJob * this.jobs,
      cancel,
      timeUp: AbortSignal.any([budget.timeUp, cancel]),
    };
    const screening = this.#screenNew(trial, [...byKey.values()]);
    // A fault is thrown when the batch is finished, and not at all if the search ends first.
    screening.catch(() => {});

    return async () => {
      const isInTime = await screening;
      if (this.#underWay.get(budget) === byKey) this.#underWay.delete(budget);
      if (!isInTime) return [];
      // The batch before has been decided by now.
      for (const [key, result] of byKey) {
        if (result.isRepeat && result.evaluation === NOT_RUN) result.evaluation = memory?.get(key) ?? NOT_RUN;
      }
      const isLeftOpen = ({ isRepeat, evaluation }: Result): boolean => isRepeat && evaluation === NOT_RUN;
      const results = [...byKey.values()].filter((result) => !isLeftOpen(result));
      await decide(trial, results, this.jobs);

      for (const [key, result] of byKey) {
        const isKept = typeof key === 'string' && result.evaluation.kind !== 'undecided';
        if (isKept && memory && memory.size < MOST_REMEMBERED) memory.set(key, result.evaluation);
        if (isEnd(result)) break;
      }
      const all = tries.map(({ input, first }) =>
        first.input === input ? first : { ...first, input, isRepeat: true },
      );
      return all.slice(0, takeUntil(all, isEnd).length + 1);
    };
  }
}
