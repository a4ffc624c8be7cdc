import { attempt, discard } from '../execution/attempt.ts';
import { lastWords } from '../execution/exit.ts';
import type { Session } from '../execution/session.ts';
import { type Runnable, runnableOf } from '../execution/solution.ts';
import { traceToSource } from '../languages/source-trace.ts';
import { isFailure } from '../languages/toolchain.ts';
import type { SourceLine } from '../model/run-result.ts';

const SANITIZER_OPTIONS = 'ASAN_OPTIONS=handle_abort=1:handle_sigill=1:detect_leaks=0';

/** A native program crashes without a word, so its debug build runs the same input to name the line. */
export async function locateCrash(
  { executor, toolchain }: Session,
  { program, limits }: Runnable,
  stdin: string,
): Promise<SourceLine | undefined> {
  const { language } = program;
  if (!language.debugCompile) return undefined;
  const run = ['env', SANITIZER_OPTIONS, ...language.run];
  const debug = await toolchain.build(program.path, { ...language, compile: language.debugCompile, run });
  if (isFailure(debug)) return undefined;

  const roomier = { timeMs: limits.timeMs * 3 + 3000, memoryKb: limits.memoryKb * 4 };
  const rerun = await attempt(executor, runnableOf(debug, roomier), stdin);
  const { location } = traceToSource(lastWords(rerun), debug);
  discard(rerun, executor.scratch);
  return location;
}
