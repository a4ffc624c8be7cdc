import pMap from 'p-map';
import { bytesOf } from '../../compare/bytes.ts';
import type { Solution } from '../../programs/session/solution.ts';
import { judgeCase } from '../../verdicts/judge-case.ts';
import { UNMEASURED } from '../../verdicts/judgement.ts';
import { tryOtherOrders } from '../../verdicts/other-orders.ts';
import { type PreparedCase, withCase } from '../../verdicts/prepared-case.ts';
import { isFailure } from '../../languages/compile.ts';
import type { Data, Problem, TestCase, Variant } from '../../model/problem.ts';
import type { CaseResult, Judgement, ProblemResult, SolutionResult } from '../../model/run-result.ts';
import { decidingCase, isPass } from '../../model/verdict.ts';
import type { ProblemContext } from '../../helpers/context.ts';
import { LATER_FAILURES_BYTES, previewsOf, WHOLE_BYTES } from '../../helpers/preview.ts';
import { warningOfOddCharacter } from '../../util/odd-characters.ts';
import { decodeLoosely } from '../../util/text.ts';
import { MB } from '../../util/units.ts';
import { lookUpVariant } from '../../problems/workspace/variants.ts';
import type { ResultCache } from './result-cache.ts';
import { Results } from './results.ts';
import { summarise } from './summarise.ts';

/** At each end of the list, where the samples and the saved failures are. The rest each run in one order of a set. */
const CASES_IN_EVERY_ORDER = 8;

export interface MatrixOptions {
  /** Keeps more details, and a preview of every case, for a report that can show them. */
  thorough?: boolean | undefined;
  failFast?: boolean | undefined;
  cache?: ResultCache | undefined;
  onCase?: ((variant: Variant, result: CaseResult) => void) | undefined;
}

/** The cases that decide a failure. */
function decidingFailures({ cases }: Problem, solutions: readonly SolutionResult[]): TestCase[] {
  return solutions.flatMap((solution) => {
    const result = decidingCase(solution.cases);
    return result?.detail && !isPass(result.verdict) ? (cases[solution.cases.indexOf(result)] ?? []) : [];
  });
}

/** The names of the cases that a page holds whole, if large: those that decide a verdict, and as many failed ones as fit. */
function casesToShowWhole(cases: readonly TestCase[], solutions: readonly SolutionResult[]): Set<string> {
  const names = new Set(
    solutions.flatMap((one) => (one.verdict === 'AC' ? [] : (decidingCase(one.cases)?.name ?? []))),
  );
  let room = LATER_FAILURES_BYTES;
  for (const [index, { name, input, output }] of cases.entries()) {
    if (names.has(name) || solutions.every((one) => isPass(one.cases[index]?.verdict ?? 'AC'))) continue;
    const sizes = [input, output].map((data) => (data ? bytesOf(data).size : 0));
    for (const size of sizes) if (size <= WHOLE_BYTES.failed) room -= size;
    if (room < 0) break;
    names.add(name);
  }
  return names;
}

function warnOfOddCharacters(context: ProblemContext, failed: readonly TestCase[]): void {
  for (const { name, input, output } of new Set(failed)) {
    const start = (data: Data): string => decodeLoosely(bytesOf(data).slice(0, MB));
    const warning = warningOfOddCharacter(name, start(input), output && start(output));
    if (warning) context.session.warn(warning);
  }
}

function warnIfUnanswered(
  { session, problem }: ProblemContext,
  { name }: TestCase,
  prepared: PreparedCase,
): void {
  if (!prepared.isTooHardForReference) return;
  const cause = `the reference ${problem.reference?.name} got ${prepared.referenceFailure?.verdict} on it`;
  session.warn(`Case ${name} of ${problem.id} has no answer to compare with: ${cause}.`);
}

/** Judges every solution on every case of a problem. */
export async function judgeMatrix(
  context: ProblemContext,
  solutions: readonly Solution[],
  { onCase, cache, thorough = false, failFast = false }: MatrixOptions = {},
): Promise<ProblemResult> {
  const { id, title = null, judge, limits, cases, isInteractive } = context.problem;
  const rows = solutions.map((solution) => {
    const needsAllCases = lookUpVariant(context.problem.expect, solution.path)?.onSomeCase;
    return { solution, results: new Results(thorough, failFast && !needsAllCases) };
  });
  const remembered = await cache?.of(context);

  async function judgeColumn([index, testCase]: [number, TestCase]): Promise<void> {
    const record = ({ solution, results }: (typeof rows)[number], judgement: Judgement): void => {
      const result = { name: testCase.name, ...judgement };
      results.add(index, result);
      onCase?.(solution, result);
    };
    const open = rows.filter((row) => {
      if (!row.results.wants(index)) return false;
      const known = isFailure(row.solution)
        ? { verdict: row.solution.verdict, reason: null, doubt: row.solution.doubt, ...UNMEASURED }
        : remembered?.find(row.solution, testCase);
      if (known) record(row, known);
      return !known;
    });
    if (open.length === 0) return;
    await withCase(context, testCase, (prepared) => {
      warnIfUnanswered(context, testCase, prepared);
      return Promise.all(
        open.map(async (row) => {
          const options = row.results.optionsFor(index);
          const first = await judgeCase(context, row.solution, prepared, options);
          const isAtAnEnd = Math.min(index, cases.length - 1 - index) < CASES_IN_EVERY_ORDER;
          const judgement = isAtAnEnd
            ? await tryOtherOrders(context, row.solution, prepared, first, options)
            : first;
          if (!row.results.wants(index)) return;
          remembered?.keep(row.solution, testCase, judgement);
          record(row, judgement);
        }),
      );
    });
  }
  // Twice the jobs, so that the next case is laid out while the last one runs.
  const concurrency = 2 * context.session.executor.jobs;
  await pMap(remembered?.order(cases) ?? cases.entries(), judgeColumn, { concurrency });

  const summaries = await Promise.all(
    rows.map(({ solution, results }) => summarise(context, solution, results.cases)),
  );
  const failed = decidingFailures(context.problem, summaries);
  warnOfOddCharacters(context, failed);
  // The cases that decide a failure come first, and get pictures. A thorough report draws all the others too.
  const detailed = cases.filter((_, index) => summaries.some((summary) => summary.cases[index]?.detail));
  const whole = thorough ? casesToShowWhole(cases, summaries) : new Set();
  const wholeBytesOf = ({ name }: TestCase): number => WHOLE_BYTES[whole.has(name) ? 'failed' : 'other'];
  const previews = await (thorough
    ? previewsOf(context, [...failed, ...detailed, ...cases], [], wholeBytesOf)
    : previewsOf(context, failed, detailed));
  return { id, title, judge, limits, isInteractive, caseCount: cases.length, solutions: summaries, previews };
}
