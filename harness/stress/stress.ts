import { doubtsAbout } from '../execution/doubts.ts';
import type { RunOptions } from '../execution/selection.ts';
import type { Session } from '../execution/session.ts';
import { Inputs } from '../inputs/inputs.ts';
import type { Assignment } from '../model/problem.ts';
import type { StressResult } from '../model/stress-result.ts';
import { checkerOf, needsAnswers } from '../problem/choose-checker.ts';
import { contextOf, type ProblemContext } from '../problem/context.ts';
import { Runners } from '../runner/runners.ts';
import { UserError } from '../util/errors.ts';
import { counterexampleOf } from './counterexample.ts';
import { Examiner } from './examiner.ts';
import { answerGaps, nearLimits, sizeGaps } from './gaps.ts';
import { Hunt, type Hunted, type HuntPlan } from './hunt.ts';
import { describeSubject, type LineUp, lineUp } from './line-up.ts';
import { Patience } from './patience.ts';
import { Peaks } from './peaks.ts';
import { type Panel, RealRules } from './real-rules.ts';
import { Sanitizer } from './sanitizer.ts';
import { shrinkFinding, type ShrinkOptions } from './shrink-finding.ts';
import type { ClimbOptions } from './slowest.ts';
import type { Subject } from './subject.ts';
import { noTotals } from './totals.ts';

export interface StressOptions extends RunOptions, ShrinkOptions, ClimbOptions {
  debug?: boolean | undefined;
  isolate?: boolean | undefined;
  /** Looks for the input that costs most, and not for a wrong answer. */
  slowest?: boolean | undefined;
  /** false sets the stored cases aside. */
  stored?: boolean | undefined;
  /** false keeps C and C++ from running under the sanitizers. */
  sanitize?: boolean | undefined;
}

/** With `--slowest`, the shapes get this share of the time, and the climb from the costliest gets the rest. */
const SHAPES_SHARE = 0.4;

/** The parts of one search, put together. */
async function assemble(context: ProblemContext, { subjects, reference }: LineUp, options: StressOptions) {
  const trusted = subjects.length > 1 ? reference : undefined;
  const panel: Panel = {
    reference: options.slowest ? undefined : reference,
    patience: trusted && new Patience(options.time),
    sanitizer: new Sanitizer(context, trusted),
    peaks: new Peaks(),
  };
  const examiner = new Examiner(
    new RealRules(context, await checkerOf(context), panel),
    panel.reference,
    !!trusted,
  );
  const sanitizes = options.sanitize !== false && !options.debug && !options.slowest;
  const plan: HuntPlan = {
    examiner,
    subjects,
    jobs: context.session.executor.jobs,
    peaks: panel.peaks,
    sanitized: async () => (sanitizes ? panel.sanitizer.build(subjects) : []),
    seeksCost: options.slowest ?? false,
  };
  return { ...panel, plan, examiner };
}

function requireFed({ starved }: Hunted): void {
  if (!starved) return;
  const { rejected, accepted, lastInvalidReason } = starved;
  const cure = 'Tighten the format, or add a generate hook that makes valid inputs.';
  throw new UserError(
    `Nearly all inputs were rejected (${rejected} of ${rejected + accepted}), so this is no pass. ${cure}\nThe last: ${lastInvalidReason}`,
  );
}

export async function stress(
  session: Session,
  { problem, variants }: Assignment,
  options: StressOptions,
): Promise<StressResult> {
  const context = {
    ...contextOf(session, problem),
    runners: options.isolate ? undefined : new Runners(session, problem),
  };
  options.onProgress?.({ fraction: 0, label: 'compiling' });
  const [line, inputs] = await Promise.all([
    lineUp(context, variants, options),
    Inputs.of(context, variants, options),
  ]);
  const { subjects, reference, unbuilt } = line;
  // A missing compiler is reported only after the other variants have had their turn.
  const blocker = unbuilt.find(
    ({ verdict, isReference }) => verdict === 'CE' || isReference || subjects.length === 0,
  );

  const start = performance.now();
  const { plan, examiner, peaks, sanitizer } = await assemble(context, line, options);
  const cases = options.stored === false ? [] : problem.cases;
  const huntMs = options.slowest ? SHAPES_SHARE * options.time : options.time;
  const hunted: Hunted = blocker
    ? { finding: undefined, storedCases: 0, totals: noTotals() }
    : await new Hunt(inputs, plan, { ...options, time: huntMs }).run(cases);
  if (!hunted.finding && unbuilt.length === 0) requireFed(hunted);
  const climbed =
    options.slowest && !blocker
      ? await (
          await import('./slowest.ts')
        ).findSlowest(context, inputs, plan, hunted, { ...options, time: options.time - huntMs })
      : undefined;
  // The figures of a reference that was not waited for would make it seem quicker than it is.
  const isMeasured = (subject: Subject): boolean =>
    !options.debug && (subject !== reference || hunted.totals.unanswered === 0);
  const solutions = subjects.map((subject) =>
    describeSubject(subject, isMeasured(subject) ? peaks.worstOf(subject) : null),
  );

  const finding = hunted.finding ?? climbed?.finding;
  const minimised = finding && (await shrinkFinding(context, finding, examiner, inputs, options));
  const found =
    minimised && (await counterexampleOf(context, finding, minimised, finding.subject === reference));
  const counterexample = blocker ?? found ?? unbuilt[0] ?? null;

  const { totals, storedCases } = hunted;
  const searched = { problem, inputs, cases, hunted, solutions };
  const doubts = await Promise.all(
    subjects
      .filter(isMeasured)
      .map((one) => doubtsAbout(context, one.solution, peaks.of(one).largest?.memoryKb)),
  );
  const gaps = [
    ...(options.slowest ? [] : answerGaps(searched, await needsAnswers(context))),
    ...sizeGaps(searched),
    ...(options.windUp?.aborted ? ['The climb was interrupted, so a costlier input may be near.'] : []),
    ...nearLimits(solutions),
    ...new Set(doubts.flat()),
  ];
  return {
    version: 1,
    ok: !counterexample,
    problem: problem.id,
    seed: options.seed,
    inputs: totals.accepted,
    distinctInputs: totals.digests.size,
    fullSizeInputs: totals.fullSize,
    sanitizedInputs: sanitizer.inputs,
    rejected: totals.rejected,
    storedCases,
    seconds: (performance.now() - start) / 1000,
    reference: problem.reference?.name ?? null,
    solutions,
    counterexample,
    slowest: climbed?.slowest ?? null,
    guessedFormat: inputs.isGuessed ? (inputs.format?.text ?? null) : null,
    hasValidator: problem.validators.length > 0,
    warnings: [...(counterexample ? [] : gaps), ...sanitizer.warnings, ...(await inputs.makers.warnings())],
  };
}
