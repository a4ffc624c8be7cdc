/** Makes an oracle of a cross-check: runners give it outputs to screen, and real processes confirm what it objects to. */
import type { Detail } from '../../model/run-result.ts';
import { isPass } from '../../model/verdict.ts';
import { bytesOf } from '../../compare/bytes.ts';
import { excerpt } from '../../compare/excerpt.ts';
import { UNMEASURED } from '../../verdicts/judgement.ts';
import type { Contestant, Evaluation, Finding, Oracle, Passed, Undecided } from '../evaluation.ts';
import { NOT_RUN } from '../evaluation.ts';
import { inlineText, type Input } from '../input.ts';
import type { Activity } from '../policy.ts';
import type { SecondLook } from '../sources/second-look.ts';
import type { Suspicions } from '../suspicions.ts';
import type { CrossCheck, Objection, Output, Plan, Run } from './cross-check.ts';
import type { Judging } from './judging.ts';
import { type Outputs, readOutput } from './outputs.ts';

export interface CrossCheckTools {
  judging: Judging;
  outputs: Outputs;
  suspicions: Suspicions;
  doubtAbout: (first: string, second: string) => string | undefined;
}

const CLEAN: Passed = { kind: 'passed', answer: 'checked' };
const UNSEEN: Undecided = { kind: 'undecided', why: 'unseen', suspects: [] };
const NEVER = new AbortController().signal;

/** Where outputs of several lines part. */
function firstOtherLine(answers: NonNullable<Objection['answers']>): number | undefined {
  const [first = [], ...others] = answers.map(([, output]) => output.trimEnd().split(/ *\n/));
  const at = first.findIndex((line, index) => others.some((lines) => lines[index] !== line));
  return first.length > 1 && at >= 0 ? at + 1 : undefined;
}

/** A stored case in another order is no longer that case. */
function reversed(input: Input, data: Input['data']): Input {
  const origin = input.origin.replace(/( in reverse)?$/, ' in reverse');
  return { ...input, data, kind: 'small', answer: undefined, origin };
}

export class CrossChecker implements SecondLook {
  readonly check: CrossCheck;
  readonly activity: Activity;
  readonly picks: SecondLook['picks'];
  /** Whether it has come to a conclusion on some input. */
  hasChecked = false;
  readonly #tools: CrossCheckTools;
  #preparing: Promise<boolean> | undefined;

  constructor(check: CrossCheck, tools: CrossCheckTools) {
    this.check = check;
    this.activity = check.activity;
    this.picks = check.picks;
    this.#tools = tools;
  }

  readonly prepare = async (): Promise<Oracle | undefined> => {
    this.#preparing ??= this.check.prepare?.((runs) => this.#outputsOf(runs)) ?? Promise.resolve(true);
    const { suspicions } = this.#tools;
    const isNews = ({ contestant, suspicion }: Objection): boolean => !suspicions.has(contestant, suspicion);
    return (await this.#preparing) ? this.#oracle(isNews) : undefined;
  };

  /** What is known already, and what the runners can tell. */
  async #quickOutputs(runs: readonly Run[], timeUp: AbortSignal): Promise<Map<Run, Output>> {
    const outputs = new Map<Run, Output>();
    const jobs = runs.flatMap((run) => {
      const [known, input] = [this.#tools.outputs.of(run.data, run.contestant), inlineText(run.data)];
      if (known !== undefined) outputs.set(run, known);
      const isTaken = known === undefined && input !== undefined && run.contestant.runner.takes(input);
      return isTaken ? { run, input } : [];
    });
    const runAll = async (contestant: Contestant): Promise<void> => {
      const own = jobs.filter(({ run }) => run.contestant === contestant);
      const outcomes = await contestant.runner.run(own, () => !timeUp.aborted);
      for (const [index, { run }] of own.entries()) {
        const outcome = outcomes[index];
        if (outcome?.state === 'ran') outputs.set(run, outcome.exitCode === 0 ? outcome.stdout : null);
      }
    };
    await Promise.all([...new Set(jobs.map(({ run }) => run.contestant))].map(runAll));
    return outputs;
  }

  async #realOutput({ contestant, data, turn }: Run, cancel: AbortSignal): Promise<Output> {
    const { judging } = this.#tools;
    const run = await judging.judge(contestant, data, undefined, { cancel, turn });
    const { verdict } = run.judgement;
    const output = isPass(verdict) ? readOutput(run.output) : undefined;
    judging.discard(run);
    return verdict === 'RE' ? null : output;
  }

  async #outputsOf(runs: readonly Run[]): Promise<Output[]> {
    const quick = await this.#quickOutputs(runs, NEVER);
    return Promise.all(runs.map(async (run) => quick.get(run) ?? this.#realOutput(run, NEVER)));
  }

  #findingOf(input: Input, { data = input.data, message, hint, answers, ...objection }: Objection): Finding {
    const shown = (text: string): string => excerpt(bytesOf({ text }));
    const detail: Detail = { message, hint };
    if (answers) detail.answers = answers.map(([by, output]) => ({ by, output: shown(output) }));
    else detail.output = shown(objection.actual);
    if (answers && objection.contradiction !== 'tests') detail.answerLine = firstOtherLine(answers);
    const [first = '', second = ''] = answers?.map(([, output]) => output) ?? [];
    const doubt =
      answers && objection.contradiction !== 'builds' ? this.#tools.doubtAbout(first, second) : undefined;
    return {
      ...objection,
      input: data === input.data ? input : reversed(input, data),
      judgement: { verdict: 'WA', reason: null, ...UNMEASURED, doubt, detail },
      expected: null,
      oracle: this.#oracle((other) => other.suspicion === objection.suspicion),
    };
  }

  #oracle(counts: (objection: Objection) => boolean): Oracle {
    const { check } = this;
    const objectionTo = (
      plans: readonly Plan[],
      outputs: ReadonlyMap<Run, Output>,
    ): Objection | undefined => {
      this.hasChecked ||= plans.length > 0;
      return plans
        .flatMap((plan) => plan.objection(plan.runs.map((run) => outputs.get(run))) ?? [])
        .find(counts);
    };
    const runsOf = (plans: readonly Plan[]): Run[] => [...new Set(plans.flatMap(({ runs }) => runs))];
    return {
      screen: async (inputs, { timeUp }) => {
        if (check.needsProcesses) return inputs.map(() => UNSEEN);
        const all = inputs.map((input) => check.plans(input));
        const outputs = await this.#quickOutputs(runsOf(all.flat()), timeUp);
        return all.map((plans) => {
          if (!runsOf(plans).every((run) => outputs.has(run))) return UNSEEN;
          const { contestant, suspicion } = objectionTo(plans, outputs) ?? {};
          if (!contestant) return CLEAN;
          return {
            kind: 'undecided',
            why: 'suspected',
            suspects: [{ contestant, suspicion, verdict: 'WA' }],
          };
        });
      },
      confirm: async (input, _doubt, { timeUp }): Promise<Evaluation> => {
        const plans = check.plans(input);
        const withOutput = async (run: Run) => [run, await this.#realOutput(run, timeUp)] as const;
        const outputs = new Map(await Promise.all(runsOf(plans).map(withOutput)));
        if (timeUp.aborted) return NOT_RUN;
        const objection = objectionTo(plans, outputs);
        return objection ? { kind: 'failed', finding: this.#findingOf(input, objection) } : CLEAN;
      },
    };
  }
}
