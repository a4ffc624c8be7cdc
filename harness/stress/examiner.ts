import { allowanceOf } from '../execution/runnable.ts';
import type { Trial } from '../inputs/trial.ts';
import type { Data } from '../model/problem.ts';
import { isPass, type Verdict } from '../model/verdict.ts';
import type { Checker, TextSubmission } from '../problem/checker.ts';
import type { Outcome, Ran } from '../runner/runner.ts';
import { getOrAdd } from '../util/memoize.ts';
import type { Finding, Subject } from './subject.ts';

/** A run is cleared only this far below its limits, since the figures of a real one vary. */
const SAFE_SHARE = { time: 0.5, memory: 0.9 };

/** Why the runners did not clear a subject on a trial. */
export interface Doubt {
  subject: Subject;
  /** `wrong`: it seems to get `verdict`. `heavy`: it may pass a limit. `unseen`: no runner could tell. */
  kind: 'wrong' | 'heavy' | 'unseen';
  verdict?: Verdict;
  /** What to tell the runner if a real process shows nothing. */
  alarm?: string;
}

export interface ConfirmOptions {
  /** Stops the processes, and then nothing is found. */
  signal?: AbortSignal | undefined;
  isAlone?: boolean;
}

/** How a problem judges. */
export interface Rules {
  checkAll: Checker['checkAll'];
  /** Whether the reference is to answer a trial. */
  asksReference(trial: Trial): boolean;
  /** Told of each run that a runner has cleared. */
  noteRan(subject: Subject, trial: Trial, ran: Ran): void;
  /** The first failure, in real processes, of the reference if it is needed and then of these subjects. */
  judge(trial: Trial, subjects: readonly Subject[], options: ConfirmOptions): Promise<Finding | undefined>;
}

function doubtAbout(subject: Subject, outcome: Outcome | undefined): Doubt | undefined {
  if (!outcome) return { subject, kind: 'unseen' };
  if (outcome.state !== 'ran') {
    return { subject, kind: outcome.state === 'slow' ? 'heavy' : 'unseen', alarm: outcome.reason };
  }
  const { solution } = subject;
  if (outcome.exitCode !== 0) {
    return { subject, kind: 'wrong', verdict: 'RE', alarm: 'it fails only when it is hosted' };
  }
  const isNearLimit =
    outcome.cpuMs > SAFE_SHARE.time * solution.limits.timeMs ||
    outcome.memoryKb > SAFE_SHARE.memory * solution.limits.memoryKb + allowanceOf(solution);
  return isNearLimit ? { subject, kind: 'unseen', alarm: 'it may be near a limit' } : undefined;
}

function textIn(data: Data | undefined): string | undefined {
  return data && 'text' in data ? data.text : undefined;
}

/** Holds solutions against the reference. Runners clear what they can, and only a real process finds a failure. */
export class Examiner {
  readonly reference: Subject | undefined;
  readonly #rules: Rules;
  readonly #isTrusted: boolean;

  /** If the reference `isTrusted`, its crash on an input from a guessed format shows that the input is illegal. */
  constructor(rules: Rules, reference: Subject | undefined, isTrusted = false) {
    this.#isTrusted = isTrusted;
    this.#rules = rules;
    this.reference = reference;
  }

  /** The doubts about each trial, with the reference's first. A trial with none is passed. */
  async screen(
    trials: readonly Trial[],
    subjects: readonly Subject[],
    hasTime: () => boolean,
  ): Promise<Doubt[][]> {
    const { reference } = this;
    const rows = trials.map((trial) => ({
      trial,
      input: trial.output && 'file' in trial.output ? undefined : textIn(trial.input),
      expected: textIn(trial.output),
      asksReference: this.#rules.asksReference(trial),
      doubts: new Map<Subject, Doubt>(),
    }));
    const lineUp = [...new Set(reference ? [reference, ...subjects] : subjects)];
    const outputs: (TextSubmission & { row: (typeof rows)[number]; subject: Subject })[] = [];

    const columns = await Promise.all(
      lineUp.map(async (subject) => {
        const own = rows.filter(({ trial, asksReference }) => {
          if (subject.plain) return !trial.skipsSanitizer;
          return subject !== reference || asksReference || (trial.output && subjects.includes(subject));
        });
        const jobs = own.flatMap((row) => (row.input === undefined ? [] : { row, input: row.input }));
        for (const row of own) {
          if (row.input === undefined) row.doubts.set(subject, { subject, kind: 'unseen' });
        }
        return { subject, jobs, outcomes: await subject.runner.run(jobs, hasTime) };
      }),
    );
    for (const { subject, jobs, outcomes } of columns) {
      for (const [index, { row, input }] of jobs.entries()) {
        const outcome = outcomes[index];
        const isUnanswered = row.asksReference && subject !== reference && row.expected === undefined;
        const doubt =
          doubtAbout(subject, outcome) ?? (isUnanswered ? { subject, kind: 'unseen' } : undefined);
        if (doubt) row.doubts.set(subject, doubt);
        else if (outcome?.state === 'ran') {
          this.#rules.noteRan(subject, row.trial, outcome);
          if (subject === reference) row.expected ??= outcome.stdout;
          outputs.push({ row, subject, input, expected: row.expected, actual: outcome.stdout });
        }
      }
    }
    for (const [{ row, subject }, verdict] of await this.#check(outputs)) {
      if (!isPass(verdict)) {
        row.doubts.set(subject, {
          subject,
          kind: 'wrong',
          verdict,
          alarm: 'its output differs when it is hosted',
        });
      }
    }
    return rows.map(({ trial, doubts }) => {
      const isSettled =
        doubts.size === 0 || (reference && this.#rejects(trial, reference, doubts.get(reference)?.verdict));
      return isSettled ? [] : lineUp.flatMap((subject) => doubts.get(subject) ?? []);
    });
  }

  /** Every output is checked, even the reference's own. Equal outputs for one input are checked once. */
  async #check<T extends TextSubmission & { row: object }>(outputs: readonly T[]): Promise<[T, Verdict][]> {
    const distinct: T[] = [];
    const places = new Map<object, Map<string, number>>();
    const placeOf = (output: T): number =>
      getOrAdd(
        getOrAdd(places, output.row, () => new Map<string, number>()),
        output.actual,
        () => distinct.push(output) - 1,
      );
    const all = outputs.map(placeOf);
    const verdicts = await this.#rules.checkAll(distinct);
    return outputs.map((output, index) => [output, verdicts[all[index] ?? -1] ?? 'JE']);
  }

  /** Marks a trial as invalid if this is what the reference's verdict on it means. */
  #rejects(trial: Trial, subject: Subject, verdict: Verdict | undefined): boolean {
    const isIllegal =
      this.#isTrusted && trial.isGuessed === true && subject === this.reference && verdict === 'RE';
    if (isIllegal) trial.invalidReason = 'the reference crashes on it';
    return isIllegal;
  }

  /** Settles a trial's doubts in real processes. */
  async confirm(
    trial: Trial,
    doubts: readonly Doubt[],
    options: ConfirmOptions = {},
  ): Promise<Finding | undefined> {
    const finding = await this.#rules.judge(
      trial,
      doubts.map(({ subject }) => subject),
      options,
    );
    if (
      options.signal?.aborted ||
      (finding && this.#rejects(trial, finding.subject, finding.judgement.verdict))
    ) {
      return undefined;
    }
    // It is no fault of a runner's that it is unsure of an input that is meant to be hard.
    const wasNeedless = !finding && !trial.isExtreme && !trial.isUnanswered;
    for (const { subject, alarm } of wasNeedless ? doubts : []) {
      if (alarm) subject.runner.noteFalseAlarm(alarm);
    }
    return finding;
  }
}
