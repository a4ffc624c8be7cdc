import type { RunOptions } from '../execution/selection.ts';
import type { Session } from '../execution/session.ts';
import { GUESS_MARK } from '../format/guess/draft.ts';
import type { Assignment, TestCase } from '../model/problem.ts';
import type { StressResult } from '../model/stress-result.ts';
import { needsAnswers } from '../problem/choose-checker.ts';
import { contextOf } from '../problem/context.ts';
import { Runners } from '../runner/runners.ts';
import { UserError } from '../util/errors.ts';
import { textOf } from '../util/text.ts';
import { counterexampleOf } from './counterexample.ts';
import { Examiner } from './examiner.ts';
import { type Hunt, hunt, isStarved } from './hunt.ts';
import { Inputs } from './inputs.ts';
import { describeSubject, lineUp } from './line-up.ts';
import { rulesOf } from './real-rules.ts';
import { shrinkFinding, type ShrinkOptions } from './shrink-finding.ts';
import { noTotals } from './totals.ts';

export interface StressOptions extends RunOptions, ShrinkOptions {
  seed: number;
  debug?: boolean | undefined;
  isolate?: boolean | undefined;
  /** false sets the stored cases aside. */
  stored?: boolean | undefined;
}

/** What a search that found nothing has left untried. */
function gapsIn(
  { storedCases, totals }: Hunt,
  cases: readonly TestCase[],
  inputs: Inputs,
  isGuessed: boolean,
): string[] {
  const gaps = [];
  if (storedCases < cases.length) {
    gaps.push(
      `Time ran out after ${storedCases} of the ${cases.length} stored cases. "judge run" tries them all.`,
    );
  }
  if (inputs.format?.text.includes(GUESS_MARK) && isGuessed) {
    gaps.push(
      'Some bounds of the format are guessed from the samples, so larger inputs may be legal and went untried.',
    );
  }
  if (inputs.haveFullSize && totals.fullSize === 0) {
    const cause = totals.rejectedFullSize > 0 ? 'each was rejected as invalid' : 'that takes a longer --time';
    gaps.push(`No input of full size ran, so time and memory went untested: ${cause}.`);
  }
  return gaps;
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
  if (!problem.reference && (await needsAnswers(context))) {
    throw new UserError(
      `Problem ${problem.id} has no reference to compare with. Name a trusted variant under "reference:", or with --reference.`,
    );
  }
  options.onProgress?.({ fraction: 0, label: 'compiling' });
  const [{ subjects, reference, unbuilt }, inputs] = await Promise.all([
    lineUp(context, variants, options.debug ?? false),
    Inputs.of(context, options),
  ]);
  // A missing compiler is reported only after the other variants have had their turn.
  const blocker = unbuilt.find(
    ({ verdict, isReference }) => verdict === 'CE' || isReference || subjects.length === 0,
  );

  const start = performance.now();
  const guessedFormat = problem.format ? undefined : inputs.format;
  const examiner = new Examiner(
    await rulesOf(context, reference),
    reference,
    guessedFormat !== undefined && subjects.length > 1,
  );
  const cases = options.stored === false ? [] : problem.cases;
  const hunted: Hunt = blocker
    ? { finding: undefined, storedCases: 0, totals: noTotals() }
    : await hunt(cases, inputs, { examiner, subjects, jobs: session.executor.jobs }, options);
  const { finding, storedCases, totals } = hunted;
  const minimised = finding && (await shrinkFinding(context, finding, examiner, inputs, options));
  const found =
    minimised && (await counterexampleOf(context, finding, minimised, finding.subject === reference));
  const isUnvouched =
    minimised?.isThroughGuess && problem.validators.length === 0 && minimised.finding !== finding;
  if (found && isUnvouched) found.original = textOf(finding.trial.input);
  const counterexample = blocker ?? found ?? unbuilt[0] ?? null;
  if (!counterexample && isStarved(totals)) {
    const cure = 'Tighten the format, or add a generate hook that makes valid inputs.';
    throw new UserError(
      `Nearly all inputs were rejected (${totals.rejected} of ${totals.rejected + totals.accepted}), so this is no pass. ${cure}\nThe last: ${totals.lastInvalidReason}`,
    );
  }
  return {
    version: 1,
    ok: !counterexample,
    problem: problem.id,
    seed: options.seed,
    inputs: totals.accepted,
    fullSizeInputs: totals.fullSize,
    rejected: totals.rejected,
    storedCases,
    seconds: (performance.now() - start) / 1000,
    reference: problem.reference?.name ?? null,
    solutions: subjects.map(describeSubject),
    counterexample,
    guessedFormat: guessedFormat?.text ?? null,
    warnings: [
      ...(counterexample ? [] : gapsIn(hunted, cases, inputs, guessedFormat !== undefined)),
      ...(await inputs.warnings()),
    ],
  };
}
