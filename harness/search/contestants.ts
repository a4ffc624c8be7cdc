import { buildToDebug } from '../programs/session/debug-solution.ts';
import { buildReference, buildSolution, type BuiltSolution } from '../programs/session/solution.ts';
import { isFailure } from '../languages/compile.ts';
import type { Mark } from '../model/outcome.ts';
import type { Assignment, Variant } from '../model/problem.ts';
import type { StressSolution, Unbuilt, Worst } from '../model/stress-result.ts';
import type { ProblemContext } from '../helpers/context.ts';
import { namesFile, type Selection } from '../problems/workspace/find-sources.ts';
import { isBrute } from '../problems/workspace/variants.ts';
import type { Runner } from '../programs/runners/runner.ts';
import { noRunner } from '../programs/runners/runners.ts';
import { displayPath } from '../util/paths.ts';
import { MB } from '../util/units.ts';
import type { Contestant } from './evaluation.ts';

export interface Contestants {
  /** The reference is among them. */
  all: Contestant[];
  reference: Contestant | undefined;
  unbuilt: Unbuilt[];
}

/** A brute force is there to give answers, and so is a reference. Neither is timed unless it is named, or there is nothing else. */
export function variantsUnderTest(
  { problem, variants }: Assignment,
  options: Selection & { slowest?: boolean | undefined },
): Variant[] {
  const withoutBrutes = variants.filter(({ path }) => !isBrute(path) || namesFile(options, path));
  const withoutReference = withoutBrutes.filter(
    ({ path }) => path !== problem.reference?.path || namesFile(options, path),
  );
  if (withoutReference.length > 0) return options.slowest ? withoutReference : withoutBrutes;
  return options.slowest && withoutBrutes.length > 0 ? withoutBrutes : variants;
}

export async function runnerFor(
  { problem, runners }: ProblemContext,
  solution: BuiltSolution,
): Promise<Runner> {
  if (!runners) return noRunner('--isolate');
  if (problem.interactor) return noRunner('the problem is interactive');
  if (Object.values(problem.files).some(Boolean)) return noRunner('the problem has named files');
  // No judge's own limit on output is as low as 1 MB.
  return runners.of(solution, Math.min(MB, problem.outputBytes ?? MB));
}

/**
 * Builds the variants and, unless no answers are wanted, the reference, and gives each its runner. The reference is built
 * to debug only if it is alone.
 */
export async function buildContestants(
  context: ProblemContext,
  variants: readonly Variant[],
  { debug, slowest }: { debug?: boolean | undefined; slowest?: boolean | undefined },
): Promise<Contestants> {
  const { session, problem } = context;
  const { reference } = problem;
  const isReference = ({ path: file }: Variant): boolean => file === reference?.path;
  const wanted = reference && !slowest && !variants.some(isReference) ? [reference, ...variants] : variants;
  const entries = await Promise.all(
    wanted.map(async (variant): Promise<Contestant | Unbuilt> => {
      const usual = variants.includes(variant) ? buildSolution : buildReference;
      const build = debug && (!isReference(variant) || wanted.length === 1) ? buildToDebug : usual;
      const solution = await build(session, problem, variant);
      if (!isFailure(solution)) return { solution, runner: await runnerFor(context, solution) };
      const { name, verdict, message, doubt } = solution;
      return { solution: name, verdict, isReference: isReference(solution), message, doubt };
    }),
  );
  const all = entries.filter((entry) => 'runner' in entry);
  return {
    all,
    reference: all.find(({ solution }) => isReference(solution)),
    unbuilt: entries.filter((entry) => 'verdict' in entry),
  };
}

export function describeContestant(
  { solution, runner }: Contestant,
  worst: Worst | null,
): Omit<StressSolution, keyof Mark> {
  const { name, language, isUsualLanguage } = solution;
  return {
    name,
    path: displayPath(solution.path),
    language: language.id,
    isUsualLanguage,
    isolated: runner.kind === 'warm' ? null : (runner.drawback ?? `it is ${language.name}`),
    isSlowed: runner.drawback !== undefined,
    limits: solution.limits,
    worst,
  };
}
