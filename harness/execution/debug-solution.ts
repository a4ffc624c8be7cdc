import { isFailure } from '../languages/compile.ts';
import type { Language } from '../languages/language.ts';
import { commandOf } from '../languages/program.ts';
import type { Problem, Variant } from '../model/problem.ts';
import { KB } from '../util/units.ts';
import { languageFor } from '../workspace/variants.ts';
import type { Session } from './session.ts';
import { buildSource, type Solution, solutionOf } from './solution.ts';

const ROOMY_KB = 4096 * KB;
const STACK_KB = 1024 * KB;

/** `buildSolution` with every check that the language has. */
export function buildToDebug(session: Session, problem: Problem, variant: Variant): Promise<Solution> {
  const plain = languageFor(session.workspace, variant.path, problem);
  const checked = plain.debug?.(plain);
  if (plain.debug && !checked) {
    session.warn(`--debug adds no checks to ${variant.name}: its command is not one that takes them.`);
  }
  return buildChecked(session, problem, variant, checked ?? plain);
}

/** Checks are slow and large, so time and memory are not judged: the limits only end a program that would never end. */
export async function buildChecked(
  session: Session,
  problem: Problem,
  { name, path: file }: Variant,
  checked: Language,
): Promise<Solution> {
  const [variant, language] = [
    { name, path: file },
    { ...checked, emptyKb: undefined },
  ];
  const solution = await solutionOf(
    session,
    problem,
    variant,
    language,
    buildSource(session, variant.path, language),
  );
  if (isFailure(solution)) return solution;

  const { timeMs, memoryKb } = solution.limits;
  const limits = { timeMs: 10 * timeMs + 10_000, memoryKb: Math.max(ROOMY_KB, memoryKb) };
  // A command that sizes a stack or a heap by the limit must stay within the stack that it gets.
  const command = commandOf(solution.program, { timeMs, memoryKb: Math.max(STACK_KB, memoryKb) });
  return { ...solution, limits, command, stackKb: Math.max(STACK_KB, memoryKb) + 64 * KB };
}
