import type { RunOptions } from '../execution/selection.ts';
import type { Session } from '../execution/session.ts';
import { buildSolution } from '../execution/solution.ts';
import { withCases } from '../judge/prepared-case.ts';
import type { BenchResult, BenchSolution } from '../model/bench-result.ts';
import type { Assignment, TestCase, Variant } from '../model/problem.ts';
import type { OnProgress } from '../model/progress.ts';
import { contextOf, type ProblemContext } from '../problem/context.ts';
import { previewsOf } from '../problem/preview.ts';
import { CONFIDENCE } from '../stats/paired-ratio.ts';
import { requireCases } from '../workspace/load-problem.ts';
import { adviceFor } from './advice.ts';
import { curveOf, growthCases, withRoomToGrow } from './growth.ts';
import { heaviestCases } from './heaviest-cases.ts';
import { emptyPrograms, rotate } from './rotation.ts';
import { type Series, seriesOf } from './series.ts';
import { baselineOf, comparePairs, resultOf } from './summarise.ts';

export interface BenchOptions extends RunOptions {
  /** In milliseconds. */
  time: number;
  against?: string | undefined;
  /** The share by which a variant may be slower than at `against`. */
  failSlower?: number | undefined;
  /** Times generated inputs of growing size, up to `maxSize`, in place of the cases. */
  growth?: boolean | undefined;
  maxSize?: number | undefined;
  onProgress?: OnProgress | undefined;
}

type Pair = [BenchSolution, BenchSolution];

function everyPair(solutions: readonly BenchSolution[]): Pair[] {
  return solutions.flatMap((a, index) => solutions.slice(index + 1).map((b): Pair => [a, b]));
}

function eachWithItsPast(solutions: readonly BenchSolution[], revision: string): Pair[] {
  return everyPair(solutions).filter(([a, b]) => b.revision !== null && b.name === `${a.name}@${revision}`);
}

async function chooseCases(
  context: ProblemContext,
  all: readonly Series[],
  options: BenchOptions,
): Promise<TestCase[]> {
  if (options.growth) return growthCases(context, all, options.time, options.maxSize);
  requireCases(context.problem);
  return options.case === undefined ? heaviestCases(context, all, options.onProgress) : context.problem.cases;
}

/** The session must run one job at a time. */
export async function bench(
  session: Session,
  { problem, variants }: Assignment,
  options: BenchOptions,
): Promise<BenchResult> {
  const { against, time, growth } = options;
  const context = contextOf(session, growth ? withRoomToGrow(problem) : problem);
  const past: Variant[] =
    against === undefined ? [] : await (await import('./revision.ts')).versionsAt(against, variants, session);
  const all = await Promise.all(
    [...variants, ...past].map(async (variant) =>
      seriesOf(context, await buildSolution(session, context.problem, variant)),
    ),
  );
  const empties = await emptyPrograms(context, all);

  const start = performance.now();
  const cases = await chooseCases(context, all, options);
  const rounds = await withCases(context, cases, (prepared) => {
    // However long the checks took, most of the time asked for goes to timing.
    const deadline = Math.max(start + time, performance.now() + 0.75 * time);
    const named = prepared.map((one, index) => ({ ...one, name: cases[index]?.name ?? '' }));
    return rotate(all, empties, named, { ...options, deadline });
  });

  const baselines = empties.map(baselineOf);
  const solutions = all.map((series) =>
    resultOf(
      series,
      baselines,
      past.some(({ path }) => path === series.solution.path) ? (against ?? null) : null,
    ),
  );
  const comparisons = comparePairs(
    against === undefined ? everyPair(solutions) : eachWithItsPast(solutions, against),
    options.failSlower,
  );
  const result: BenchResult = {
    version: 1,
    // An old version that fails must not block the change that mends it.
    ok:
      solutions.every(({ failure, revision }) => !failure || revision !== null) &&
      !comparisons.some(({ regression }) => regression),
    problem: problem.id,
    cases: cases.map(({ name }) => name),
    clock: session.executor.measures ? 'cpu' : 'wall',
    rounds,
    seconds: (performance.now() - start) / 1000,
    confidence: CONFIDENCE,
    solutions,
    baselines,
    comparisons,
    growth: growth
      ? solutions.filter(({ failure }) => !failure).map((solution) => curveOf(solution, baselines))
      : null,
    warnings: [],
    previews: await previewsOf(
      context,
      (growth ? cases : problem.cases).filter(({ name }) =>
        solutions.some(({ failure }) => failure?.name === name),
      ),
    ),
  };
  return { ...result, warnings: adviceFor(result) };
}
