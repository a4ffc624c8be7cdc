import type { Variant } from '../../model/problem.ts';
import { needsAnswers } from '../../problems/helpers/choose-checker.ts';
import type { ProblemContext } from '../../problems/helpers/context.ts';
import { plural } from '../../util/units.ts';

/** The reference answers each case that has no stored answer, so there it is only compared with itself. */
export async function answerDoubts(context: ProblemContext, { name, path }: Variant): Promise<string[]> {
  const { reference, cases } = context.problem;
  const unanswered = cases.filter(({ output }) => !output).length;
  if (path !== reference?.path || unanswered === 0 || !(await needsAnswers(context))) return [];
  return [
    `${name} is the reference, so nothing checked its output on ${plural(unanswered, 'case')} with no stored answer.`,
  ];
}
