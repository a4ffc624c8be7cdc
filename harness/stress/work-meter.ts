import { attempt, discard } from '../execution/attempt.ts';
import { lastWords } from '../execution/exit.ts';
import { runnableOf } from '../execution/runnable.ts';
import { buildSource } from '../execution/solution.ts';
import { isFailure } from '../languages/compile.ts';
import type { ProblemContext } from '../problem/context.ts';
import type { Subject } from './subject.ts';

/** A counted run is a few times slower than a plain one. */
const SLOWDOWN = 10;

/** What an input costs, or nothing if that could not be told. */
export type Meter = (input: string, signal: AbortSignal) => Promise<number | undefined>;

/** Counts the basic blocks that a program goes through, if its compiler can. Unlike a time, that is the same at every run. */
export async function workMeter(
  { session, problem }: ProblemContext,
  { solution }: Subject,
): Promise<Meter | undefined> {
  const language = problem.interactor ? undefined : solution.language.countWork?.(solution.language);
  const build = language && (await buildSource(session, solution.path, language));
  if (!build || isFailure(build)) return undefined;
  const { executor } = session;
  const { limits, files, stackKb } = solution;
  const runnable = {
    ...runnableOf(build, { timeMs: SLOWDOWN * limits.timeMs, memoryKb: 2 * limits.memoryKb }),
    files,
    stackKb,
  };

  return async (input, signal) => {
    const file = executor.scratch.file(input);
    const run = await attempt(executor, runnable, file, {
      recheck: () => false,
      launch: (request, launch) => launch(request, signal),
    }).finally(() => executor.scratch.removeFile(file));
    const count = /\njudge-work (\d+)\n/.exec(lastWords(run))?.[1];
    discard(run, executor.scratch);
    return count === undefined ? undefined : Number(count);
  };
}
