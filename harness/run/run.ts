import type { Session } from '../execution/session.ts';
import { buildSolution } from '../execution/solution.ts';
import type { Assignment, Problem } from '../model/problem.ts';
import type { OnProgress } from '../model/progress.ts';
import type { ProblemResult, RunResult } from '../model/run-result.ts';
import { contextOf } from '../problem/context.ts';
import { requireCases } from '../workspace/load-problem.ts';
import { judgeMatrix, type MatrixOptions } from './matrix.ts';

interface JudgingOptions extends MatrixOptions {
  onProgress?: OnProgress | undefined;
  /** In place of the usual way to build a variant. */
  build?: typeof buildSolution;
}

function hasValidator({ format, hooks, validators }: Problem): boolean {
  return format !== undefined || hooks !== undefined || validators.length > 0;
}

export function countRuns(assignments: readonly Assignment[]): number {
  return assignments.reduce((sum, { problem, variants }) => sum + problem.cases.length * variants.length, 0);
}

export async function judgeAssignments(
  session: Session,
  assignments: readonly Assignment[],
  { onProgress, build = buildSolution, ...options }: JudgingOptions = {},
): Promise<RunResult> {
  for (const { problem } of assignments) requireCases(problem);
  const total = countRuns(assignments);
  let done = 0;
  const problems: ProblemResult[] = [];
  for (const { problem, variants } of assignments) {
    onProgress?.({ fraction: done / total, label: `${problem.id}: compiling` });
    const onCase: MatrixOptions['onCase'] = (variant, result) => {
      options.onCase?.(variant, result);
      onProgress?.({ fraction: ++done / total, label: `${problem.id}: ${done} of ${total} runs` });
    };
    const context = contextOf(session, problem);
    const [result] = await Promise.all([
      Promise.all(variants.map((variant) => build(session, problem, variant))).then((solutions) =>
        judgeMatrix(context, solutions, { ...options, onCase }),
      ),
      hasValidator(problem) &&
        import('../problem/validate.ts').then(({ warnOfInvalidCases }) => warnOfInvalidCases(context)),
    ]);
    problems.push(result);
  }
  return { version: 1, ok: problems.every(({ solutions }) => solutions.every(({ ok }) => ok)), problems };
}
