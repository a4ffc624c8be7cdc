import {
  type CaseResult,
  nameWithLanguage,
  peak,
  type ProblemResult,
  type RunResult,
  type SolutionResult,
  timeOf,
} from '../model/run-result.ts';
import { decidingCase, isPass } from '../model/verdict.ts';
import { formatMemory, formatTime, plural } from '../util/units.ts';
import { labelled, proseBlock, renderDetail, verdictWithReason } from './detail.ts';
import { renderMatrix } from './run-matrix.ts';
import { type Colours, paintVerdict, paragraphs, type Screen } from './screen.ts';
import { table } from './table.ts';
import { cutEnd, cutName, escapeLine, shellCommand, widthOf, wrap } from './text.ts';

const UNCHECKED_SHOWN = 5;

/** The words of the commands that run, and profile, one solution on one case. */
export type Rerun = (
  problem: ProblemResult,
  solution: SolutionResult,
  caseName: string,
) => { run: string[]; profile: string[] };

function heading({ id, title, judge, limits, caseCount }: ProblemResult, { width, colours }: Screen): string {
  const cases = plural(caseCount, 'case');
  const facts = `${judge}, ${formatTime(limits.timeMs)}, ${formatMemory(limits.memoryKb)}, ${cases}`;
  return `${colours.bold(cutEnd(escapeLine(`${id} ${title ?? ''}`.trim()), width - facts.length - 2))}  ${colours.dim(facts)}`;
}

export function describeExpectation({ expected, expectedOnSomeCase, ok }: SolutionResult): string {
  if (expected.join() === 'AC') return '';
  return ok ? 'as expected' : `expected ${expected.join('/')}${expectedOnSomeCase ? ' on some case' : ''}`;
}

/** A tick is only for a result that was checked. */
function markOf({ ok, verdict }: SolutionResult, { green, cyan, red }: Colours): string {
  return !ok ? red('✗') : verdict === 'OK' ? cyan('?') : green('✓');
}

/** Why a solution passes with more memory than its limit. */
export function describeAllowance({ name, cases, limits, memoryAllowanceKb }: SolutionResult): string[] {
  const isOver = cases.some(({ verdict, memoryKb }) => isPass(verdict) && (memoryKb ?? 0) > limits.memoryKb);
  const extra = formatMemory(memoryAllowanceKb);
  return isOver
    ? [`${name}: ${extra} is not counted, as an empty program takes that much more here than on the judge.`]
    : [];
}

function summary(
  { solutions, caseCount }: ProblemResult,
  debug: boolean,
  numbered: boolean,
  { width, colours }: Screen,
): string[] {
  const rowsWithin = (room: number): string[][] =>
    solutions.map((solution, index) => {
      const { verdict, cases, limits } = solution;
      return [
        `${markOf(solution, colours)} ${numbered ? `#${index + 1} `.padEnd(4) : ''}${cutName(nameWithLanguage(solution), room)}`,
        `${paintVerdict(verdict, colours)} ${colours.dim(describeExpectation(solution))}`,
        `${cases.filter((result) => isPass(result.verdict)).length}/${caseCount}`,
        formatTime(peak(cases.map(timeOf))),
        formatMemory(peak(cases.map(({ memoryKb }) => memoryKb))),
        colours.dim(debug ? 'not judged' : `${formatTime(limits.timeMs)}, ${formatMemory(limits.memoryKb)}`),
      ];
    });
  const header = ['  variant', 'verdict', 'passed', 'time', 'memory', 'limits'].map(colours.bold);
  const within = (room: number): string[] => table([header, ...rowsWithin(room)], 'llrrr');
  const used = Math.max(...within(8).map(widthOf)) - 8;
  return within(Math.max(8, width - used));
}

/** The runs worth reading: the one that decides a failure, unchecked outputs, and the only one if it has news. */
function casesToShow({ ok, cases }: SolutionResult, isAlone: boolean): CaseResult[] {
  const deciding = decidingCase(cases);
  if (deciding && !isPass(deciding.verdict) && (!ok || isAlone)) return [deciding];
  if (cases.length === 1) return cases.filter(({ detail }) => detail);
  return cases.filter(({ verdict }) => verdict === 'OK').slice(0, UNCHECKED_SHOWN);
}

function explanations(
  problem: ProblemResult,
  solution: SolutionResult,
  rerun: Rerun,
  screen: Screen,
): string[][] {
  const { bold, red, cyan } = screen.colours;
  const nameWidth = Math.floor((screen.width - 24) / 2);
  const name = bold(cutName(solution.name, nameWidth));
  if (solution.message !== undefined) {
    if (solution.ok) return [];
    if (solution.verdict === 'JE') {
      const [cause = '', ...output] = solution.message.split('\n');
      return [
        [`${red('✗')} ${name}: ${escapeLine(cause)}`, ...proseBlock('compiler', output.join('\n'), screen)],
      ];
    }
    return [[`${red('✗')} ${name}: CE`, ...proseBlock('compiler', solution.message, screen)]];
  }
  return casesToShow(solution, problem.solutions.length === 1).map((result) => {
    const passed = isPass(result.verdict);
    const outcome = result.verdict === 'OK' ? 'OK (unchecked)' : verdictWithReason(result);
    const preview = problem.previews.find((candidate) => candidate.name === result.name);
    const commands = rerun(problem, solution, result.name);
    return [
      `${solution.ok ? cyan('•') : red('✗')} ${name}: ${outcome} on ${bold(cutName(result.name, nameWidth))}`,
      ...renderDetail(result.detail ?? {}, preview, screen),
      ...labelled('rerun', passed ? [] : [shellCommand(commands.run)], screen),
      ...labelled(
        'profile',
        result.verdict === 'TLE' && result.reason === null ? [shellCommand(commands.profile)] : [],
        screen,
      ),
    ];
  });
}

export function describeOutcome({ problems, debug }: RunResult): string {
  const solutions = problems.flatMap((problem) => problem.solutions);
  const failed = solutions.filter(({ ok }) => !ok).length;
  const all = plural(solutions.length, 'variant');
  if (solutions.length === 0) return 'Nothing was judged.';
  if (failed > 0) return `${failed} of ${all} did not get the expected verdict.`;
  const unchecked = solutions.filter(({ verdict }) => verdict === 'OK').length;
  if (unchecked === 0) {
    return `${all} got the expected verdict.${debug ? ' Time and memory were not judged.' : ''}`;
  }
  return `No failure in ${all}, but ${unchecked} printed output that was not checked (OK).`;
}

export function renderRun(result: RunResult, rerun: Rerun, screen: Screen): string {
  const blocks = result.problems.flatMap((problem) => {
    const { lines, numbered } = renderMatrix(problem.solutions, screen);
    return [
      [heading(problem, screen)],
      lines,
      ...problem.solutions.flatMap((solution) => explanations(problem, solution, rerun, screen)),
      summary(problem, result.debug, numbered, screen),
      problem.solutions.flatMap(describeAllowance).flatMap((note) => wrap(escapeLine(note), screen.width)),
    ];
  });
  return paragraphs([...blocks, [screen.colours[result.ok ? 'green' : 'red'](describeOutcome(result))]]);
}
