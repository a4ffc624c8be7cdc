/** Finds which test of an input a solution fails, and whether it also fails that one alone. */
import { type TestLoop, type Tests, testsIn } from '../../format/tests.ts';
import type { Problem } from '../../model/problem.ts';
import { type FailedTest, type Judgement, timeOf } from '../../model/run-result.ts';
import { checkerOf } from '../../problems/helpers/choose-checker.ts';
import type { ProblemContext } from '../../problems/helpers/context.ts';
import { testLoopOf } from '../../problems/helpers/test-loop.ts';
import { succeeded } from '../../programs/launcher/protocol.ts';
import { attempt, discard } from '../../programs/session/attempt.ts';
import type { Runnable } from '../../programs/session/runnable.ts';
import { getOrAdd } from '../../util/memoize.ts';
import { textOf } from '../../util/text.ts';
import { MB } from '../../util/units.ts';
import { bytesOf } from '../compare/bytes.ts';
import { compare } from '../compare/compare.ts';
import { excerpt } from '../compare/excerpt.ts';
import { renumbered } from '../compare/numbering.ts';
import type { PreparedCase } from './prepared-case.ts';

const MOST_BYTES = 8 * MB;
/** Halving takes a dozen runs, so it is not tried on a slower solution. */
const MOST_HALVED_MS = 500;

const loops = new WeakMap<Problem, { loop: TestLoop | undefined }>();

/** What a run printed, as lines that are not blank. */
interface Printed {
  lines: string[];
  hasCrashed: boolean;
}

interface Inquiry {
  count: number;
  expected: string[];
  /** Runs the solution on the tests from one index up to another. */
  run: (from: number, to: number) => Promise<Printed>;
  areAlike: (expected: readonly string[], actual: readonly string[]) => boolean;
}

/** A failing test, and its own lines of the answer and of the output. */
interface Located {
  index: number;
  expected: string[];
  output: string[];
}

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');

function byLine({ expected, areAlike }: Inquiry, { lines }: Printed): Located | undefined {
  const index = expected.findIndex((line, at) => !areAlike([line], lines.slice(at, at + 1)));
  if (index < 0) return undefined;
  return { index, expected: expected.slice(index, index + 1), output: lines.slice(index, index + 1) };
}

/** Runs ever fewer of the first tests, to find the least that go wrong. */
async function byHalving(inquiry: Inquiry, whole: Printed): Promise<Located> {
  const { count, expected, run, areAlike } = inquiry;
  let right = { count: 0, lines: 0 };
  let wrong = { count, ...whole };
  while (wrong.count - right.count > 1) {
    const middle = Math.floor((right.count + wrong.count) / 2);
    const { lines, hasCrashed } = await run(0, middle);
    const isRight = !hasCrashed && (whole.hasCrashed || areAlike(expected.slice(0, lines.length), lines));
    if (isRight) right = { count: middle, lines: lines.length };
    else wrong = { count: middle, lines, hasCrashed };
  }
  // The later tests are taken to have as many lines in the answer as in the output.
  const end = Math.max(right.lines + 1, expected.length - (whole.lines.length - wrong.lines.length));
  return {
    index: right.count,
    expected: whole.hasCrashed ? [] : expected.slice(right.lines, end),
    output: wrong.lines.slice(right.lines),
  };
}

function inquiryOf(
  { session: { executor }, problem }: ProblemContext,
  solution: Runnable,
  { tests, inputOf }: Tests,
  answer: string,
): Inquiry {
  const bytesOfLines = (lines: readonly string[]) => bytesOf({ text: lines.join('\n') });
  const comparison = { ...problem.comparison, spacing: 'any' } as const;
  return {
    count: tests.length,
    expected: linesOf(answer),
    areAlike: (expected, actual) => !compare(bytesOfLines(expected), bytesOfLines(actual), comparison),
    async run(from, to) {
      const input = executor.scratch.file(inputOf(tests.slice(from, to)));
      const run = await attempt(executor, solution, input, { outputBytes: MOST_BYTES });
      const lines = linesOf(textOf({ file: run.request.stdout }));
      discard(run, executor.scratch);
      executor.scratch.removeFile(input);
      return { lines, hasCrashed: !succeeded(run.facts) };
    },
  };
}

async function failedTest(
  context: ProblemContext,
  solution: Runnable,
  { input, expected: answer = { text: '' } }: PreparedCase,
  judgement: Judgement,
): Promise<FailedTest | undefined> {
  const { loop } = getOrAdd(loops, context.problem, () => ({ loop: testLoopOf(context.problem) }));
  const isShort = [{ file: input }, answer].every((data) => bytesOf(data).size <= MOST_BYTES);
  const split = loop && isShort ? testsIn(loop, textOf({ file: input })) : undefined;
  if (!split || split.tests.length < 2) return undefined;

  const inquiry = inquiryOf(context, solution, split, textOf(answer));
  const { count, run, areAlike } = inquiry;
  const whole = await run(0, count);
  // A failure that does not come again has no test to show it.
  if (!whole.hasCrashed && areAlike(inquiry.expected, whole.lines)) return undefined;
  if (whole.hasCrashed !== (judgement.verdict === 'RE')) return undefined;
  let located = !whole.hasCrashed && inquiry.expected.length === count ? byLine(inquiry, whole) : undefined;
  if ((timeOf(judgement) ?? 0) <= MOST_HALVED_MS) located ??= await byHalving(inquiry, whole);
  if (!located) return undefined;

  const { index, expected, output } = located;
  const alone = await run(index, index + 1);
  const numbered = renumbered(alone.lines.join('\n'), index + 1, expected.join('\n'));
  const shown = (text: string): string => excerpt(bytesOf({ text }));
  return {
    number: index + 1,
    count,
    input: shown(split.tests[index] ?? ''),
    expected: whole.hasCrashed ? undefined : shown(expected.join('\n')),
    output: shown(output.join('\n')),
    failsAlone: alone.hasCrashed || (!whole.hasCrashed && !areAlike(expected, [numbered])),
  };
}

/** Adds the test to a crash or a wrong answer. Only a checker of the problem's own knows which line it has refused. */
export async function nameTest<T extends Judgement>(
  context: ProblemContext,
  solution: Runnable,
  prepared: PreparedCase,
  judgement: T,
): Promise<T> {
  const { verdict, detail } = judgement;
  const isByAnswer = verdict === 'WA' && prepared.expected && !(await checkerOf(context)).isCustom;
  if (!detail || context.problem.isInteractive || !(isByAnswer || verdict === 'RE')) return judgement;
  const test = await failedTest(context, solution, prepared, judgement);
  return test ? { ...judgement, detail: { ...detail, test } } : judgement;
}
