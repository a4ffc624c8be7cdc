import {
  type CaseResult,
  LIMITS_NOT_JUDGED,
  longestRow,
  nameWithLanguage,
  peak,
  type ProblemResult,
  type RunResult,
  type SolutionResult,
  timeOf,
} from '../model/run-result.ts';
import { decidingCase, isPass } from '../model/verdict.ts';
import { formatMemory, formatTime, plural } from '../util/units.ts';
import {
  type DetailBlock,
  type Headline,
  MARKS,
  type MatrixBlock,
  muted,
  notes,
  type Report,
  type ReportField,
  type Section,
  type Strips,
  strong,
  type TableBlock,
  type Tone,
  type Words,
} from './blocks.ts';
import {
  expectedFields,
  inputFields,
  outcomeFields,
  placeFields,
  pictureFields,
  runFieldsOf,
  textField,
  toneOf,
  verdictWithReason,
} from './fields.ts';
import { shellCommand } from './text.ts';

const UNCHECKED_SHOWN = 5;
const FAILURES_NAMED = 3;

/** The words of the commands that run, and profile, one solution on one case. */
export type Rerun = (
  problem: ProblemResult,
  solution: SolutionResult,
  caseName: string,
) => { run: string[]; profile: string[] };

function describeExpectation({ expected, expectedOnSomeCase, ok }: SolutionResult): string {
  if (expected.join() === 'AC') return '';
  return ok ? ' as expected' : ` expected ${expected.join('/')}${expectedOnSomeCase ? ' on some case' : ''}`;
}

/** A tick is only for a result that was checked. */
function toneOfSolution({ ok, doubts }: SolutionResult): Tone {
  if (!ok) return 'fail';
  return doubts.length > 0 ? 'unsure' : 'pass';
}

/** Why a solution passes with more memory than its limit. */
function describeAllowance({ name, cases, limits, memoryAllowanceKb }: SolutionResult): string[] {
  const isOver = cases.some(({ verdict, memoryKb }) => isPass(verdict) && (memoryKb ?? 0) > limits.memoryKb);
  const extra = formatMemory(memoryAllowanceKb);
  return isOver
    ? [`${name}: ${extra} is not counted, as an empty program takes that much more here than on the judge.`]
    : [];
}

function timeShare(result: CaseResult, { limits }: SolutionResult): number | null {
  const timeMs = timeOf(result);
  return timeMs && timeMs / limits.timeMs;
}

function memoryShare({ memoryKb }: CaseResult, { limits, memoryAllowanceKb }: SolutionResult): number | null {
  return memoryKb && Math.max(0, memoryKb - memoryAllowanceKb) / limits.memoryKb;
}

function summary({ solutions, caseCount }: ProblemResult, debug: boolean): TableBlock {
  const rows = solutions.map((solution): Words[] => {
    const { verdict, cases, limits } = solution;
    const tone = toneOfSolution(solution);
    const most = (shareOf: typeof timeShare) =>
      debug ? null : peak(cases.map((one) => shareOf(one, solution)));
    return [
      [{ text: `${MARKS[tone]} `, style: tone }, nameWithLanguage(solution)],
      [{ text: verdict, style: toneOf(verdict) }, muted(describeExpectation(solution))],
      `${cases.filter((result) => isPass(result.verdict)).length}/${caseCount}`,
      { text: formatTime(peak(cases.map(timeOf))), share: most(timeShare) },
      { text: formatMemory(peak(cases.map(({ memoryKb }) => memoryKb))), share: most(memoryShare) },
      muted(debug ? 'not judged' : `${formatTime(limits.timeMs)}, ${formatMemory(limits.memoryKb)}`),
    ];
  });
  return {
    kind: 'table',
    header: ['variant', 'verdict', 'passed', 'time', 'memory', 'limits'],
    rows,
    alignment: 'llrrr',
  };
}

function limitStrips({ solutions }: ProblemResult, limit: string, shareOf: typeof timeShare): Strips {
  const rows = solutions.map((solution) => ({
    label: solution.name,
    dots: solution.cases.flatMap((result) => {
      const share = shareOf(result, solution);
      return share === null ? [] : { x: 100 * share, isFailed: !isPass(result.verdict) };
    }),
  }));
  const title = `Each case against the ${limit} limit: ○ passed, × failed`;
  return { kind: 'strips', title, axis: `% of the ${limit} limit`, rule: 100, rows };
}

function commandFields(
  problem: ProblemResult,
  solution: SolutionResult,
  result: CaseResult,
  rerun: Rerun,
): ReportField[] {
  const { run, profile } = rerun(problem, solution, result.name);
  return [
    ...textField('command', 'rerun', isPass(result.verdict) ? null : shellCommand(run)),
    ...textField(
      'command',
      'profile',
      result.verdict === 'TLE' && result.reason === null ? shellCommand(profile) : null,
    ),
  ];
}

/** The runs worth reading: the one that decides a failure, unchecked outputs, and the only one if it has news. */
function casesToShow({ ok, cases }: SolutionResult, isAlone: boolean): CaseResult[] {
  const deciding = decidingCase(cases);
  if (deciding && !isPass(deciding.verdict) && (!ok || isAlone)) return [deciding];
  if (cases.length === 1) return cases.filter(({ detail }) => detail);
  return cases.filter(({ verdict }) => verdict === 'OK').slice(0, UNCHECKED_SHOWN);
}

function explanations(problem: ProblemResult, solution: SolutionResult, rerun: Rerun): DetailBlock[] {
  const { name, ok, verdict, message } = solution;
  if (message !== undefined) {
    const [cause = '', ...output] = verdict === 'JE' ? message.split('\n') : [verdict, message];
    const fields = textField('message', 'compiler', output.join('\n'));
    return ok ? [] : [{ kind: 'detail', tone: 'fail', title: [strong(name), `: ${cause}`], fields }];
  }
  return casesToShow(solution, problem.solutions.length === 1).map((result) => ({
    kind: 'detail',
    tone: ok ? undefined : 'fail',
    title: [strong(name), `: ${verdictWithReason(result)} on `, strong(result.name)],
    fields: [
      ...runFieldsOf(
        result,
        problem.previews.find((preview) => preview.name === result.name),
      ),
      ...commandFields(problem, solution, result, rerun),
    ],
  }));
}

function matrix(problem: ProblemResult, rerun: Rerun): MatrixBlock {
  const { solutions } = problem;
  const rows = new Map(longestRow(solutions).map(({ name }, row) => [name, row]));
  const previews = new Map(problem.previews.map((preview) => [rows.get(preview.name) ?? -1, preview]));
  const deciding = new Set(
    solutions.flatMap(({ cases, verdict }) =>
      verdict === 'AC' ? [] : (rows.get(decidingCase(cases)?.name ?? '') ?? []),
    ),
  );
  return {
    kind: 'matrix',
    solutions,
    telling: [...new Set([...deciding, ...previews.keys()])].filter((row) => row >= 0),
    deciding: deciding.size,
    caseFields: (row) =>
      [inputFields, expectedFields, pictureFields].flatMap((fieldsOf) => fieldsOf(previews.get(row))),
    runFields(row, column) {
      const [solution, result] = [solutions[column], solutions[column]?.cases[row]];
      if (!solution || !result) return [];
      if (solution.message !== undefined) return textField('message', 'compiler', solution.message);
      return [
        ...placeFields(result),
        ...outcomeFields(result, true),
        ...commandFields(problem, solution, result, rerun),
      ];
    },
  };
}

function describeFailure(
  problem: ProblemResult,
  { name, cases, message, verdict }: SolutionResult,
  namesProblem: boolean,
): string {
  const deciding = decidingCase(cases);
  const place = deciding && message === undefined && !isPass(verdict) ? ` on ${deciding.name}` : '';
  return `${namesProblem ? `${problem.id}/` : ''}${name} gets ${verdict}${place}`;
}

function headlineOf({ problems, debug }: RunResult): Headline {
  const solutions = problems.flatMap((problem) => problem.solutions);
  const all = plural(solutions.length, 'variant');
  const say = (tone: Tone, words: string): Headline => ({ kind: 'headline', tone, words });
  const failed = problems.flatMap((problem) =>
    problem.solutions.flatMap((one) => (one.ok ? [] : describeFailure(problem, one, problems.length > 1))),
  );
  if (solutions.length === 0) return say('unsure', 'Nothing was judged.');
  if (failed.length > 0) {
    const named =
      failed.slice(0, FAILURES_NAMED).join(', ') + (failed.length > FAILURES_NAMED ? ', and more' : '');
    return say('fail', `${failed.length} of ${all} did not get the expected verdict: ${named}.`);
  }
  const unchecked = solutions.filter(({ verdict }) => verdict === 'OK').length;
  if (unchecked > 0) {
    return say('unsure', `No failure in ${all}, but ${unchecked} printed output that was not checked (OK).`);
  }
  const doubted = solutions.filter(({ doubts }) =>
    doubts.some((doubt) => doubt !== LIMITS_NOT_JUDGED),
  ).length;
  if (doubted > 0) {
    return say(
      'unsure',
      `No failure in ${all}, but ${doubted} may still fail on the judge. The warnings say why.`,
    );
  }
  return debug
    ? say('unsure', `${all} got the expected verdict. ${LIMITS_NOT_JUDGED}`)
    : say('pass', `${all} got the expected verdict.`);
}

export function runReport(result: RunResult, rerun: Rerun): Report {
  const sections = result.problems.map((problem): Section => {
    const { id, title, judge, limits, caseCount, solutions } = problem;
    const facts = `${judge}, ${formatTime(limits.timeMs)}, ${formatMemory(limits.memoryKb)}, ${plural(caseCount, 'case')}`;
    return {
      heading: { text: `${id} ${title ?? ''}`.trim(), facts },
      hasFailed: solutions.some(({ ok }) => !ok),
      blocks: [
        matrix(problem, rerun),
        ...solutions.flatMap((solution) => explanations(problem, solution, rerun)),
        summary(problem, result.debug),
        ...notes(solutions.flatMap(describeAllowance)),
        ...(result.debug
          ? []
          : [limitStrips(problem, 'time', timeShare), limitStrips(problem, 'memory', memoryShare)]),
      ],
    };
  });
  const headline = headlineOf(result);
  return { title: 'judge run', headline, sections: [...sections, { blocks: [headline] }] };
}
