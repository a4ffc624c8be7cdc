import type { Judgement } from '../../model/run-result.ts';
import type { ProblemContext } from '../../problems/helpers/context.ts';
import type { Runnable } from '../../programs/session/runnable.ts';
import type { PreparedCase } from './prepared-case.ts';

/** Adds to a failure what only more runs can tell: the line of a crash, and the test. Few need them, so they load late. */
export async function diagnose<T extends Judgement>(
  context: ProblemContext,
  solution: Runnable,
  prepared: PreparedCase,
  judgement: T,
): Promise<T> {
  if (judgement.verdict !== 'RE' && judgement.verdict !== 'WA') return judgement;
  const { diagnoseCrash } = await import('./diagnose-crash.ts');
  const traced = await diagnoseCrash(context.session, solution, prepared.input, judgement);
  if (!context.problem.format && !context.problem.statement) return traced;
  const { nameTest } = await import('./name-test.ts');
  return nameTest(context, solution, prepared, traced);
}
