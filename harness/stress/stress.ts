import { buildToDebug } from '../execution/debug-solution.ts';
import type { RunOptions } from '../execution/selection.ts';
import type { Session } from '../execution/session.ts';
import { buildSolution } from '../execution/solution.ts';
import { isFailure } from '../languages/compile.ts';
import type { Assignment } from '../model/problem.ts';
import type { OnProgress } from '../model/progress.ts';
import type { Counterexample, StressResult } from '../model/stress-result.ts';
import { needsAnswers } from '../problem/choose-checker.ts';
import { contextOf } from '../problem/context.ts';
import { UserError } from '../util/errors.ts';
import { displayPath } from '../util/paths.ts';
import { plural } from '../util/units.ts';
import { counterexampleOf, unbuiltCounterexample } from './counterexample.ts';
import { Examiner } from './examiner.ts';
import { Inputs } from './inputs.ts';
import { minimise } from './minimise.ts';
import { searchGenerated, searchStored, type Tally } from './search.ts';
import { Subject } from './subject.ts';

const LEAST_ACCEPTED = 0.02;
/** Enough inputs to tell that nearly all are rejected. */
const ENOUGH_TO_GIVE_UP = 2000;
const LEAST_SHRINKING_MS = 20_000;

export interface StressOptions extends RunOptions {
  /** In milliseconds. */
  time: number;
  seed: number;
  debug?: boolean | undefined;
  isolate?: boolean | undefined;
  /** false sets the stored cases aside. */
  stored?: boolean | undefined;
  maxSize?: number | undefined;
  onProgress?: OnProgress | undefined;
}

function isStarved({ accepted, next }: Tally): boolean {
  return accepted < LEAST_ACCEPTED * next;
}

async function hunt(
  examiner: Examiner,
  inputs: Inputs,
  subjects: readonly Subject[],
  tally: Tally,
  options: StressOptions,
): Promise<Counterexample | null> {
  const { time, stored = true, onProgress, signal } = options;
  const { context } = examiner;
  const start = performance.now();
  onProgress?.({ fraction: 0, label: 'stored cases' });
  let failure = stored ? await searchStored(examiner, subjects, context.problem.cases) : undefined;

  // However long the stored cases took, most of the time asked for goes to new inputs.
  const deadline = Math.max(start + time, performance.now() + 0.75 * time);
  failure ??= await searchGenerated(examiner, inputs, subjects, tally, (next) => {
    onProgress?.({
      fraction: (performance.now() - start) / (deadline - start),
      label: plural(tally.accepted, 'input'),
    });
    return (
      next < 10 || (performance.now() < deadline && !(tally.next > ENOUGH_TO_GIVE_UP && isStarved(tally)))
    );
  });
  if (!failure) return null;

  const [foundAt, allowed] = [performance.now(), Math.max(time, LEAST_SHRINKING_MS)];
  const used = (): number => (performance.now() - foundAt) / allowed;
  const onShrink = (input: string): void =>
    onProgress?.({ fraction: used(), label: `shrinking: ${plural(input.length, 'byte')}` });
  onShrink(failure.input);
  const offers = minimise(failure, {
    examiner,
    inputs,
    onShrink,
    hasTime: () => used() < 1 && !signal?.aborted,
  });
  return counterexampleOf(examiner, failure, offers);
}

export async function stress(
  session: Session,
  { problem, variants }: Assignment,
  options: StressOptions,
): Promise<StressResult> {
  const context = contextOf(session, problem);
  const { id, reference } = problem;
  if (!reference && (await needsAnswers(context))) {
    throw new UserError(
      `Problem ${id} has no reference to compare with. Name a trusted variant under "reference:", or with --reference.`,
    );
  }
  const all =
    reference && !variants.some(({ path }) => path === reference.path) ? [reference, ...variants] : variants;
  if (reference && all.length === 1) {
    session.warn('The reference is the only solution, so only crashes and limits are tested.');
  }
  options.onProgress?.({ fraction: 0, label: 'compiling' });
  const building = Promise.all(
    all.map(async (variant) => {
      const solution = await (
        options.debug && (variant.path !== reference?.path || all.length === 1) ? buildToDebug : buildSolution
      )(session, problem, variant);
      return isFailure(solution) ? solution : new Subject(context, solution, options.isolate ?? false);
    }),
  );
  const areHosted = building.then((built) =>
    built.every((entry) => !(entry instanceof Subject && entry.isolated)),
  );
  const [entries, inputs] = await Promise.all([building, Inputs.of(context, options, areHosted), areHosted]);
  const subjects = entries.filter((entry) => entry instanceof Subject);
  const unbuilt = entries.flatMap((entry) =>
    entry instanceof Subject ? [] : unbuiltCounterexample(entry, entry.path === reference?.path),
  );
  // A missing compiler is reported only after the other variants have had their turn.
  const blocker = unbuilt.find(
    ({ verdict, isReference }) => verdict === 'CE' || isReference || subjects.length === 0,
  );

  const start = performance.now();
  const tally: Tally = { next: 0, accepted: 0, rejected: 0 };
  const examiner = new Examiner(
    context,
    subjects.find(({ solution }) => solution.path === reference?.path),
  );
  const counterexample =
    blocker ?? (await hunt(examiner, inputs, subjects, tally, options)) ?? unbuilt[0] ?? null;
  if (!counterexample && isStarved(tally)) {
    const cure = 'Tighten the format, or add a generate hook that makes valid inputs.';
    throw new UserError(
      `Nearly all inputs were rejected (${tally.rejected} of ${tally.next}), so this is no pass. ${cure}\nThe last: ${tally.lastInvalidReason}`,
    );
  }
  return {
    version: 1,
    ok: !counterexample,
    problem: id,
    seed: options.seed,
    inputs: tally.accepted,
    rejected: tally.rejected,
    storedCases: options.stored === false ? 0 : problem.cases.length,
    seconds: (performance.now() - start) / 1000,
    reference: examiner.reference?.solution.name ?? reference?.name ?? null,
    solutions: subjects.map(({ solution, isolated }) => ({
      name: solution.name,
      path: displayPath(solution.path),
      isolated,
    })),
    counterexample,
  };
}
