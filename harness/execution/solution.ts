import path from 'node:path';
import { type Language, withBonus } from '../languages/language.ts';
import { commandOf, type Program } from '../languages/program.ts';
import { findTestlib, TESTLIB_CURE, usesTestlib } from '../languages/testlib.ts';
import { type Build, type BuildFailure, isFailure } from '../languages/toolchain.ts';
import type { Limits, Problem, Variant } from '../model/problem.ts';
import { languageFor } from '../workspace/variants.ts';
import type { Session } from './session.ts';

/** A program with all that it takes to start it. */
export interface Runnable {
  program: Program;
  command: readonly string[];
  limits: Limits;
}

/** A variant as one problem builds and limits it. If it does not build, it holds the reason. */
export type Solution = Variant & { language: Language; limits: Limits } & (Runnable | BuildFailure);
export type BuiltSolution = Exclude<Solution, BuildFailure>;

export function runnableOf(program: Program, limits: Limits): Runnable {
  return { program, limits, command: commandOf(program, limits) };
}

export function limitsFor({ limits, languageBonus }: Problem, { bonus }: Language): Limits {
  return languageBonus ? withBonus(limits, bonus) : limits;
}

/** Builds a solution, or a program of the problem's own. */
export async function buildSource(
  { toolchain, workspace }: Session,
  problem: Problem,
  file: string,
): Promise<Build> {
  const language = languageFor(workspace, file, problem);
  if (!usesTestlib(file)) return toolchain.build(file, language);
  const folder = findTestlib(path.dirname(file));
  return folder ? toolchain.build(file, language, [folder]) : { verdict: 'JE', message: TESTLIB_CURE };
}

export async function buildSolution(session: Session, problem: Problem, variant: Variant): Promise<Solution> {
  const language = languageFor(session.workspace, variant.path, problem);
  const limits = limitsFor(problem, language);
  const build = await buildSource(session, problem, variant.path);
  return { ...variant, language, limits, ...(isFailure(build) ? build : runnableOf(build, limits)) };
}
