/** The first and the last line of a run's report: what happened, and what to do next. */
import { hasFailed } from '../model/outcome.ts';
import {
  type CaseResult,
  hasMissed,
  LIMITS_NOT_JUDGED,
  peak,
  timeOf,
  type ProblemResult,
  type RunResult,
  type SolutionResult,
  solutionsThatCount,
} from '../model/run-result.ts';
import { decidingCase, isPass } from '../model/verdict.ts';
import { plural } from '../util/units.ts';
import { type Headline, type NextStep, nextStep, strong, TONES, type Words } from './blocks.ts';
import { describeTimeOf, verdictInWords } from './fields.ts';

/** The words of the commands that go on from one solution's result. The first two take one case. */
export type Rerun = (
  problem: ProblemResult,
  solution: SolutionResult,
  caseName: string,
) => Record<'run' | 'profile' | 'again' | 'details' | 'stress' | 'exec', string[]>;

export function withoutBrutes(result: RunResult): RunResult {
  const problems = result.problems.map((problem) => ({
    ...problem,
    solutions: solutionsThatCount(problem.solutions),
  }));
  return { ...result, problems };
}

/** The most time of any case. */
export function describeTime({ cases }: Pick<SolutionResult, 'cases'>): string {
  const timeMs = peak(cases.map(timeOf));
  const slowest = cases.find((one) => timeOf(one) === timeMs);
  return slowest && timeMs !== null ? describeTimeOf(slowest) : '';
}

function barredCase({ cases, expectedOnNoCase }: SolutionResult): CaseResult | undefined {
  return cases.find(({ verdict }) => expectedOnNoCase.includes(verdict));
}

/** The case that explains a result. A verdict that no case may get says more than an earlier one that was expected. */
export function tellingCase(solution: SolutionResult): CaseResult | undefined {
  return (solution.verdict === 'JE' ? undefined : barredCase(solution)) ?? decidingCase(solution.cases);
}

export function describeExpectation(solution: SolutionResult): string {
  const { verdict, expected, expectedOnSomeCase } = solution;
  if (!hasMissed(solution)) return isPass(verdict) ? '' : ', as expected';
  const barred = barredCase(solution);
  if (barred) return `, but no case may get ${barred.verdict}, and ${barred.name} did`;
  if (expected.includes('AC')) return '';
  return `, but ${expected.join(' or ')} was expected${expectedOnSomeCase ? ' on some case' : ''}`;
}

function describeVerdict({ verdict, cases, message }: SolutionResult): string {
  if (message !== undefined) {
    return verdict === 'JE'
      ? `Not judged: ${message.split('\n')[0]}`
      : verdictInWords({ verdict, reason: null });
  }
  const deciding = decidingCase(cases);
  if (!deciding) return 'No case was run. The solution was only built';
  const alike = cases.filter((one) => one.verdict === verdict).length;
  const some = alike === cases.length && alike > 2 ? `all ${plural(alike, 'case')}` : plural(alike, 'case');
  const place = isPass(verdict) && alike > 1 ? some : deciding.name;
  return `${verdictInWords(deciding)} on ${place}`;
}

/** As in "Wrong answer on sample-1". */
export function describeOutcome(solution: SolutionResult): string {
  const barred = barredCase(solution);
  if (barred && barred === tellingCase(solution)) {
    return `${verdictInWords(barred)} on ${barred.name}, but no case may get ${barred.verdict}`;
  }
  return describeVerdict(solution) + describeExpectation(solution);
}

/** Why results that have all passed get no tick. */
function describeDoubt({ doubts }: RunResult): string {
  if (doubts.some((doubt) => doubt !== LIMITS_NOT_JUDGED)) {
    return ', but this is not sure: read the warning';
  }
  return doubts.length > 0 ? ', but time and memory were not judged' : '';
}

function describeOne(solution: SolutionResult, result: RunResult): string {
  const isPlain = hasMissed(solution) || solution.verdict === 'OK';
  return describeOutcome(solution) + (isPlain ? '' : describeDoubt(result));
}

/** Those that have surely failed, or if there are none, those whose failure is in doubt. */
function worstAmong<T extends { solution: SolutionResult }>(all: readonly T[]): T[] {
  const failed = all.filter(({ solution }) => hasFailed(solution));
  return failed.length > 0 ? failed : all.filter(({ solution }) => hasMissed(solution));
}

/** JE is no failure of the solution's. */
function whatBefalls(solutions: readonly SolutionResult[]): string {
  const unjudged = solutions.filter(({ verdict }) => verdict === 'JE').length;
  if (unjudged === solutions.length) return 'are not judged';
  if (unjudged > 0) return 'fail or are not judged';
  return solutions.some(hasFailed) ? 'fail' : 'may fail';
}

function describeSeveral(result: RunResult): Words {
  const { problems } = result;
  const named = problems.flatMap(({ id, solutions }) =>
    solutions.map((solution) => ({
      solution,
      name: problems.length > 1 ? `${id}/${solution.name}` : solution.name,
    })),
  );
  const solutions = named.map(({ solution }) => solution);
  const all = plural(named.length, 'solution');
  const failed = worstAmong(named);
  const [first, second] = failed;
  if (first) {
    const outcome = describeOutcome(first.solution);
    const words = second
      ? `${outcome.replace(/\.$/, '')}. ${failed.length} of ${all} ${whatBefalls(failed.map(({ solution }) => solution))}`
      : outcome;
    return [strong(first.name), `: ${words}`];
  }
  const unchecked = solutions.filter(({ verdict }) => verdict === 'OK').length;
  if (unchecked > 0) return `No failure in ${all}, but ${unchecked} of them could not be fully checked`;
  const areAccepted = solutions.every(({ verdict }) => verdict === 'AC');
  return `All ${all} ${areAccepted ? 'are accepted' : 'get their expected verdicts'}${describeDoubt(result)}`;
}

export function headlineOf(result: RunResult): Headline {
  const solutions = result.problems.flatMap((problem) => problem.solutions);
  const [only, other] = solutions;
  const tone = TONES[result.outcome];
  if (!only) return { kind: 'headline', tone, words: 'Nothing was judged' };
  return { kind: 'headline', tone, words: other ? describeSeveral(result) : describeOne(only, result) };
}

function stepAfterFailure(problem: ProblemResult, solution: SolutionResult, rerun: Rerun): NextStep {
  const deciding = tellingCase(solution);
  const { run, profile, again } = rerun(problem, solution, deciding?.name ?? '');
  if (solution.verdict === 'JE') {
    return nextStep(`${solution.path} could not be judged. Fix the cause, and run it again`, again);
  }
  if (deciding?.doubt) return nextStep('settle the doubt above, and run it again', again);
  // Among several solutions, each failure has its own commands.
  if (
    problem.solutions.length > 1 ||
    !deciding ||
    solution.message !== undefined ||
    isPass(solution.verdict)
  ) {
    return nextStep(`fix ${solution.name}, and run it again`, again);
  }
  const isSlow = deciding.verdict === 'TLE' && deciding.reason === null;
  return isSlow
    ? nextStep('see where the time goes', profile)
    : nextStep('fix it, and run this case again', run);
}

export function nextStepOf({ problems }: RunResult, rerun: Rerun): NextStep[] {
  const all = problems.flatMap((problem) => problem.solutions.map((solution) => ({ problem, solution })));
  const [failed] = worstAmong(all);
  if (failed) return [stepAfterFailure(failed.problem, failed.solution, rerun)];
  const chosen = all.find(({ solution }) => solution.verdict === 'OK') ?? all[0];
  if (!chosen) return [];
  const { problem, solution } = chosen;
  const { stress, exec } = rerun(problem, solution, '');
  if (problem.caseCount === 0) return [nextStep('try it by hand', exec)];
  const unchecked = solution.cases.find(({ verdict }) => verdict === 'OK');
  if (solution.verdict === 'OK' && unchecked) {
    const command = [...exec, '--case', unchecked.name];
    return [nextStep('read the output yourself, because nothing could check it', command)];
  }
  return [nextStep('look for an input that fails', stress)];
}
