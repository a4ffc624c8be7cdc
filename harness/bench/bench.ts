import { previewsOf } from '../judge/preview.ts';
import { Referee } from '../judge/referee.ts';
import type { RunOptions } from '../judge/run.ts';
import type { Session } from '../judge/session.ts';
import type { BenchResult, BenchSolution } from '../model/bench-result.ts';
import type { Assignment, TestCase, Variant } from '../model/problem.ts';
import type { OnProgress } from '../model/progress.ts';
import { CONFIDENCE } from '../stats/paired-ratio.ts';
import { requireCases } from '../workspace/load-problem.ts';
import { adviceFor } from './advice.ts';
import { Entrant, type NamedTrial } from './entrant.ts';
import { curveOf, growthCases, withRoomToGrow } from './growth.ts';
import { emptyPrograms, rotate } from './rotation.ts';
import { baselineOf, comparePairs, solutionOf } from './summarise.ts';
import { survey } from './survey.ts';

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
  referee: Referee,
  entrants: readonly Entrant[],
  options: BenchOptions,
): Promise<TestCase[]> {
  if (options.growth) return growthCases(referee, entrants, options.time, options.maxSize);
  requireCases(referee.problem);
  return options.case === undefined ? survey(referee, entrants, options.onProgress) : referee.problem.cases;
}

/** The session must run one job at a time. */
export async function bench(
  session: Session,
  { problem, variants }: Assignment,
  options: BenchOptions,
): Promise<BenchResult> {
  const { against, time, growth } = options;
  const referee = new Referee(session, growth ? withRoomToGrow(problem) : problem);
  const past: Variant[] =
    against === undefined ? [] : await (await import('./revision.ts')).versionsAt(against, variants, session);
  const entrants = await Promise.all([...variants, ...past].map((variant) => Entrant.of(referee, variant)));
  const empties = await emptyPrograms(referee, entrants);

  const start = performance.now();
  const cases = await chooseCases(referee, entrants, options);
  const trials: NamedTrial[] = [];
  for (const testCase of cases) trials.push({ name: testCase.name, trial: await referee.open(testCase) });
  // However long the survey took, most of the time asked for goes to timing.
  const deadline = Math.max(start + time, performance.now() + 0.75 * time);
  const rounds = await rotate(entrants, empties, trials, { ...options, deadline });

  const baselines = empties.map(baselineOf);
  const solutions = entrants.map((entrant) =>
    solutionOf(entrant, baselines, past.includes(entrant.variant) ? (against ?? null) : null),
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
      referee,
      (growth ? cases : problem.cases).filter(({ name }) =>
        solutions.some(({ failure }) => failure?.name === name),
      ),
    ),
  };
  return { ...result, warnings: adviceFor(result) };
}
