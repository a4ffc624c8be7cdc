import fs from 'node:fs';
import os from 'node:os';
import { excerpt } from '../compare/excerpt.ts';
import { type Attempt, attempt, discard, stderrOf } from '../execution/attempt.ts';
import { describeExit } from '../execution/exit.ts';
import { type Runnable, runnableOf } from '../execution/runnable.ts';
import { buildSource } from '../execution/solution.ts';
import { isFailure } from '../languages/compile.ts';
import type { Program } from '../languages/program.ts';
import type { Helper, Limits } from '../model/problem.ts';
import { UserError } from '../util/errors.ts';
import { displayPath } from '../util/paths.ts';
import { KB } from '../util/units.ts';
import { languageFor } from '../workspace/variants.ts';
import type { ProblemContext } from './context.ts';

const LIMITS: Limits = { timeMs: 10_000, memoryKb: 2048 * KB };

/** A generator, validator, checker or interactor that does not build, crashes or hangs. */
export class HelperFault extends UserError {}

const furnished = new WeakSet<Program>();

/** Puts the other files of a program's folder beside its build, where it can import and read them. */
function furnish(program: Program, folder: string): void {
  if (furnished.has(program)) return;
  fs.cpSync(folder, program.folder, { recursive: true, force: false });
  furnished.add(program);
}

/** `args` come before the helper's own. */
export async function buildHelper(
  { session, problem }: ProblemContext,
  helper: Helper,
  args: readonly string[] = [],
): Promise<Runnable> {
  const build = await buildSource(session, helper.path, languageFor(session.workspace, helper.path, problem));
  if (isFailure(build)) {
    throw new HelperFault(`${displayPath(helper.path)} could not be built. ${build.message}`);
  }
  if (helper.folder) furnish(build, helper.folder);
  const runnable = runnableOf(build, LIMITS);
  return {
    ...runnable,
    command: [...runnable.command, ...args, ...helper.args],
    cwd: helper.folder && build.folder,
  };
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
