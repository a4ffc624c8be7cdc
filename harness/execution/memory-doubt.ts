import type { Problem } from '../model/problem.ts';
import { formatMemory } from '../util/units.ts';
import { judgeOf } from '../workspace/workspace.ts';
import type { Session } from './session.ts';
import type { BuiltSolution } from './solution.ts';

/** Why the judge, which counts memory in its own way, may refuse a solution that has kept to its limit here. */
export function memoryDoubt(
  { session, problem }: { session: Session; problem: Problem },
  { name, language, limits, extraKb, program: { staticKb = 0 } }: BuiltSolution,
  peakKb: number | null | undefined,
): string | undefined {
  const judge = judgeOf(session.workspace, problem);
  const doubt = `${name} may be MLE on ${judge.name}`;
  if (judge.countsUntouchedData && staticKb > limits.memoryKb) {
    return `${doubt}, which counts global arrays in full, used or not. They take ${formatMemory(staticKb)}, and the limit is ${formatMemory(limits.memoryKb)}.`;
  }
  return extraKb < 0 && (peakKb ?? 0) - extraKb > limits.memoryKb
    ? `${doubt}, where an empty ${language.name} program takes ${formatMemory(-extraKb)} more than here.`
    : undefined;
}
