import os from 'node:os';
import { excerpt } from '../compare/excerpt.ts';
import { type Attempt, attempt, discard, stderrOf } from '../execution/attempt.ts';
import { describeExit } from '../execution/exit.ts';
import { buildSource, type Runnable, runnableOf } from '../execution/solution.ts';
import { isFailure } from '../languages/toolchain.ts';
import type { Helper, Limits } from '../model/problem.ts';
import { UserError } from '../util/errors.ts';
import { displayPath } from '../util/paths.ts';
import { KB } from '../util/units.ts';
import type { ProblemContext } from './context.ts';

const LIMITS: Limits = { timeMs: 10_000, memoryKb: 2048 * KB };

/** A generator, validator, checker or interactor that does not build, crashes or hangs. */
export class HelperFault extends UserError {}

export async function buildHelper(
  context: ProblemContext,
  helper: Helper,
  args: readonly string[] = [],
): Promise<Runnable> {
  const build = await buildSource(context.session, context.problem, helper.path);
  if (isFailure(build)) {
    throw new HelperFault(`${displayPath(helper.path)} could not be built. ${build.message}`);
  }
  const runnable = runnableOf(build, LIMITS);
  return { ...runnable, command: [...runnable.command, ...args, ...helper.args] };
}

/** Runs one of a problem's own programs, and lets `read` look at the run before its files go. */
export async function runHelper<T>(
  context: ProblemContext,
  helper: Helper,
  { args = [], stdin = os.devNull }: { args?: readonly string[]; stdin?: string },
  read: (run: Attempt) => T,
): Promise<T> {
  const { executor } = context.session;
  const run = await attempt(executor, await buildHelper(context, helper, args), stdin, {
    recheck: () => false,
  });
  try {
    return read(run);
  } finally {
    discard(run, executor.scratch);
  }
}

export function messageIn(run: Attempt): string {
  return excerpt(stderrOf(run), 6).trim();
}

export function helperFault({ path: file }: Helper, run: Attempt): HelperFault {
  const { stopped, startError } = run.facts;
  const how = startError
    ? 'could not be started'
    : stopped
      ? `was stopped at its ${stopped} limit`
      : `ended with ${describeExit(run.facts)}`;
  return new HelperFault(`${displayPath(file)} ${how}. ${messageIn(run)}`.trim());
}
