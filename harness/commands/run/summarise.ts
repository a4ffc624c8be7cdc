import { doubtsAbout, memoryDoubts } from '../../programs/session/doubts.ts';
import { allowanceOf, type Runnable } from '../../programs/session/runnable.ts';
import type { BuiltSolution, Solution } from '../../programs/session/solution.ts';
import { warnOnce } from '../../programs/session/warn-once.ts';
import { type PreparedCase, withCase } from '../../verdicts/judging/prepared-case.ts';
import { isFailure } from '../../programs/languages/compile.ts';
import { type CaseResult, type Judgement, peak, type SolutionResult } from '../../model/run-result.ts';
import { decidingCase, isExpected, isPass } from '../../model/verdict.ts';
import type { ProblemContext } from '../../problems/helpers/context.ts';
import { displayPath } from '../../util/paths.ts';
import { plural } from '../../util/units.ts';
import { lookUpVariant } from '../../problems/workspace/variants.ts';
import { answerDoubts } from './answer-doubts.ts';

const MOST_DIAGNOSES = 10;

/** Puts the cause and the line into the first few crashes. */
async function diagnoseCrashes(
  context: ProblemContext,
  solution: Runnable,
  results: CaseResult[],
): Promise<void> {
  if (!solution.program.language.diagnose) return;
  const crashes = [...results.entries()].filter(
    ([, { verdict, detail }]) => verdict === 'RE' && !detail?.location,
  );
  for (const [index, result] of crashes.slice(0, MOST_DIAGNOSES)) {
    const { diagnoseCrash } = await import('../../verdicts/judging/diagnose-crash.ts');
    const { input = { text: '' } } = context.problem.cases[index] ?? {};
    const diagnose = (prepared: PreparedCase) =>
      diagnoseCrash(context.session, solution, prepared.input, result);
    results[index] = await withCase(context, { input }, diagnose, { asksReference: false });
  }
}

/** Finds why the judge might not repeat a pass, and warns of it. */
export async function questionPass(
  context: ProblemContext,
  solution: BuiltSolution,
  cases: readonly Judgement[],
): Promise<Pick<SolutionResult, 'mayBeMle' | 'doubts'>> {
  const peakKb = peak(cases.map(({ memoryKb }) => memoryKb));
  const doubts = [
    ...(await doubtsAbout(context, solution, peakKb)),
    ...(await answerDoubts(context, solution)),
  ];
  for (const doubt of doubts) warnOnce(context.session, doubt);
  // This one needs no warning, as every report shows the verdict OK.
  const unchecked = cases.filter(({ verdict }) => verdict === 'OK').length;
  if (unchecked > 0) {
    doubts.push(`The output of ${solution.name} on ${plural(unchecked, 'case')} was not checked.`);
  }
  return { mayBeMle: memoryDoubts(context, solution, peakKb).length > 0, doubts };
}

/** A solution's result, from those of its cases. */
export async function summarise(
  context: ProblemContext,
  solution: Solution,
  cases: CaseResult[],
): Promise<SolutionResult> {
  const verdict = decidingCase(cases)?.verdict ?? 'JE';
  const { verdicts: expected = ['AC'], onSomeCase = false } =
    lookUpVariant(context.problem.expect, solution.path) ?? {};
  const counted = onSomeCase && verdict !== 'JE' ? cases : [{ verdict }];
  if (!isFailure(solution)) await diagnoseCrashes(context, solution, cases);
  const hasPassed = !isFailure(solution) && isPass(verdict);
  const { mayBeMle, doubts } = hasPassed
    ? await questionPass(context, solution, cases)
    : { mayBeMle: false, doubts: [] };
  return {
    name: solution.name,
    path: displayPath(solution.path),
    language: solution.language.id,
    isUsualLanguage: solution.isUsualLanguage,
    limits: solution.limits,
    memoryAllowanceKb: isFailure(solution) ? 0 : allowanceOf(solution),
    mayBeMle,
    doubts,
    verdict,
    expected,
    expectedOnSomeCase: onSomeCase,
    ok: counted.some((result) => isExpected(result.verdict, expected)),
    message: isFailure(solution) ? solution.message : undefined,
    cases,
  };
}
