import { memoryDoubt } from '../execution/memory-doubt.ts';
import { allowanceOf, type Runnable } from '../execution/runnable.ts';
import type { BuiltSolution, Solution } from '../execution/solution.ts';
import { type PreparedCase, withCase } from '../judge/prepared-case.ts';
import { isFailure } from '../languages/compile.ts';
import { type CaseResult, peak, type SolutionResult } from '../model/run-result.ts';
import { decidingCase, isExpected, isPass } from '../model/verdict.ts';
import type { ProblemContext } from '../problem/context.ts';
import { displayPath } from '../util/paths.ts';
import { lookUpVariant } from '../workspace/variants.ts';
import { judgeOf } from '../workspace/workspace.ts';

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
    const { diagnoseCrash } = await import('../judge/diagnose-crash.ts');
    const { input = { text: '' } } = context.problem.cases[index] ?? {};
    const diagnose = (prepared: PreparedCase) =>
      diagnoseCrash(context.session, solution, prepared.input, result);
    results[index] = await withCase(context, { input }, diagnose, { asksReference: false });
  }
}

/** Warns of a pass that the judge might not repeat, and tells whether it may be over the memory limit there. */
function warnOfDoubts(
  context: ProblemContext,
  solution: BuiltSolution,
  cases: readonly CaseResult[],
): boolean {
  const { session, problem } = context;
  const { name, language, program } = solution;
  const doubt = memoryDoubt(context, solution, peak(cases.map(({ memoryKb }) => memoryKb)));
  if (doubt) session.warn(doubt);
  // An older standard only refuses more. Another interpreter has another speed.
  if (language.tools && program.substitute) {
    session.warn(
      `${name} ran with ${program.substitute}, which ${judgeOf(session.workspace, problem).name} uses.`,
    );
  }
  return doubt !== undefined;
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
  const mayBeMle = !isFailure(solution) && isPass(verdict) && warnOfDoubts(context, solution, cases);
  return {
    name: solution.name,
    path: displayPath(solution.path),
    language: solution.language.id,
    isUsualLanguage: solution.isUsualLanguage,
    limits: solution.limits,
    memoryAllowanceKb: isFailure(solution) ? 0 : allowanceOf(solution),
    mayBeMle,
    verdict,
    expected,
    expectedOnSomeCase: onSomeCase,
    ok: counted.some((result) => isExpected(result.verdict, expected)),
    message: isFailure(solution) ? solution.message : undefined,
    cases,
  };
}
