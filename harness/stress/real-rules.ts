import type { AttemptOptions } from '../execution/attempt.ts';
import type { Trial } from '../inputs/trial.ts';
import { judgeCase } from '../judge/judge-case.ts';
import { type PreparedCase, withCase } from '../judge/prepared-case.ts';
import { timeOf } from '../model/run-result.ts';
import { isPass } from '../model/verdict.ts';
import type { Checker } from '../problem/checker.ts';
import type { ProblemContext } from '../problem/context.ts';
import type { Facts } from '../process/protocol.ts';
import type { Ran } from '../runner/runner.ts';
import { readSlice } from '../util/read-slice.ts';
import { textOf } from '../util/text.ts';
import { MB } from '../util/units.ts';
import type { ConfirmOptions, Rules } from './examiner.ts';
import type { Patience } from './patience.ts';
import type { Peaks } from './peaks.ts';
import type { Sanitizer } from './sanitizer.ts';
import type { Finding, Subject } from './subject.ts';

const MOST_OUTPUT_BYTES = 4 * MB;

export interface Panel {
  reference: Subject | undefined;
  /** Set unless the reference is itself the one under test. */
  patience: Patience | undefined;
  sanitizer: Sanitizer;
  peaks: Peaks;
}

/** A problem's own checker, and the verdict path that every command shares. */
export class RealRules implements Rules {
  readonly checkAll: Checker['checkAll'];
  readonly #context: ProblemContext;
  readonly #panel: Panel;
  readonly #isCustom: boolean;

  constructor(context: ProblemContext, { checkAll, isCustom }: Checker, panel: Panel) {
    this.checkAll = checkAll;
    this.#context = context;
    this.#panel = panel;
    this.#isCustom = isCustom;
  }

  asksReference(trial: Trial): boolean {
    const { reference, patience } = this.#panel;
    if (!reference || trial.output) return false;
    trial.isUnanswered ||= patience?.allowedMs(trial) === 0;
    return !trial.isUnanswered;
  }

  noteRan(subject: Subject, trial: Trial, ran: Ran): void {
    const { reference, patience, peaks } = this.#panel;
    peaks.noteEstimate(subject, trial, ran);
    if (subject === reference) patience?.noteAnswer(trial, ran.cpuMs);
  }

  judge(trial: Trial, subjects: readonly Subject[], options: ConfirmOptions): Promise<Finding | undefined> {
    const { reference, patience, peaks } = this.#panel;
    const { signal, isAlone = false } = options;
    const plain = subjects.filter((subject) => !subject.plain);
    const isAsked = plain.length > 0 && !this.#context.problem.interactor && this.asksReference(trial);
    const allowedMs = patience?.allowedMs(trial) ?? Infinity;
    let facts: Facts | undefined;
    const asking: AttemptOptions = {
      isAlone: isAlone && allowedMs === Infinity,
      recheck: () => allowedMs === Infinity && !signal?.aborted,
      async launch(request, launch) {
        const limits = { ...request.limits, cpuMs: Math.min(allowedMs, request.limits.cpuMs) };
        return (facts = await launch({ ...request, limits }, signal));
      },
    };

    const judgeAll = async ({
      referenceFailure,
      ...prepared
    }: PreparedCase): Promise<Finding | undefined> => {
      if (signal?.aborted) return undefined;
      if (reference && referenceFailure) {
        if (!patience?.excuses(trial, referenceFailure.verdict)) {
          peaks.noteRun(reference, trial, referenceFailure);
          return { subject: reference, trial, judgement: referenceFailure, expected: null, actual: '' };
        }
        patience.noteMiss(trial);
        trial.isUnanswered = true;
      } else if (reference && facts) {
        patience?.noteAnswer(trial, timeOf(facts) ?? 0);
        peaks.noteRun(reference, trial, facts);
      }
      // A reference that has just given the answer can be faulted only by a checker of the problem's own.
      const others = isAsked || trial.isUnanswered ? plain.filter((subject) => subject !== reference) : plain;
      const judged =
        reference && prepared.expected && isAsked && this.#isCustom ? [reference, ...others] : others;
      for (const group of [judged, subjects.filter((subject) => subject.plain)]) {
        const findings = await Promise.all(group.map((one) => this.#judgeOne(one, trial, prepared, options)));
        if (findings.some(Boolean)) return findings.find(Boolean);
      }
      return undefined;
    };
    return withCase(this.#context, trial, judgeAll, { ...asking, asksReference: isAsked });
  }

  async #judgeOne(
    subject: Subject,
    trial: Trial,
    prepared: PreparedCase,
    { signal, isAlone = false }: ConfirmOptions,
  ): Promise<Finding | undefined> {
    const { reference, sanitizer, peaks } = this.#panel;
    if (subject.plain) {
      const judgement = await sanitizer.check(subject, trial, prepared.input, signal);
      return judgement && { subject, trial, judgement, expected: null, actual: '' };
    }
    let [actual, hasFailed] = ['', false];
    const judgement = await judgeCase(this.#context, subject.solution, prepared, {
      isAlone,
      recheck: () => !signal?.aborted,
      launch: (request, launch) => launch(request, signal),
      wantsDetail: ({ verdict }) => (hasFailed = !isPass(verdict) && !signal?.aborted),
      onOutput: (file) => void (actual = hasFailed ? readSlice(file, 0, MOST_OUTPUT_BYTES).toString() : ''),
    });
    if (signal?.aborted) return undefined;
    peaks.noteRun(subject, trial, judgement);
    if (isPass(judgement.verdict)) return undefined;
    const answer = subject === reference && !trial.output ? undefined : prepared.expected;
    return { subject, trial, judgement, expected: answer ? textOf(answer) : null, actual };
  }
}
