import type { Assignment, Problem } from '../model/problem.ts';
import type { OnProgress } from '../model/progress.ts';
import type { ProblemResult, RunResult } from '../model/run-result.ts';
import { UserError } from '../util/errors.ts';
import { requireCases } from '../workspace/load-problem.ts';
import { select, type Selection } from '../workspace/select.ts';
import { openWorkspace } from '../workspace/workspace.ts';
import { judgeMatrix, type MatrixOptions } from './matrix.ts';
import { Referee } from './referee.ts';
import { type Session, type SessionOptions, withSession } from './session.ts';

export type RunOptions = Selection & SessionOptions;

/** Finds what a selection names, and gives a task the session to work on it in. */
export function withSelection<T>(
  options: RunOptions,
  task: (session: Session, assignments: Assignment[]) => Promise<T>,
): Promise<T> {
  const workspace = openWorkspace(options);
  return withSession(workspace, options, async (session) =>
    task(session, await select(workspace, options, session.warn)),
  );
}

/** `withSelection` for a command that takes one problem. */
export function withAssignment<T>(
  options: RunOptions,
  task: (session: Session, assignment: Assignment) => Promise<T>,
): Promise<T> {
  return withSelection(options, (session, [assignment, other]) => {
    if (!assignment || other) throw new UserError('These files solve different problems. Give those of one.');
    return task(session, assignment);
  });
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
  { onProgress, ...options }: MatrixOptions & { onProgress?: OnProgress | undefined } = {},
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
    const referee = new Referee(session, problem);
    const validation =
      hasValidator(problem) &&
      import('./validate.ts').then(({ warnOfInvalidCases }) => warnOfInvalidCases(referee));
    const [result] = await Promise.all([judgeMatrix(referee, variants, { ...options, onCase }), validation]);
    problems.push(result);
  }
  return { version: 1, ok: problems.every(({ solutions }) => solutions.every(({ ok }) => ok)), problems };
}
