/** Puts many tests in one input of a format, within its bounds on their number and on their sums. */
import { type Format, hasOrder, type Int, type List, nodesOf, type Statement } from '../../model/format.ts';
import type { Random } from '../../model/random.ts';
import { lastWhere } from '../language/bounds.ts';
import { printFormat } from '../language/constructs/registry.ts';
import { withMaxSize, withSettings } from '../language/narrow.ts';
import { parseFormat } from '../language/parse-format.ts';
import { readInput } from '../language/read-input.ts';
import { talliesOf } from '../language/scope.ts';
import { isLoop, type TestLoop, type Tests, testsIn } from '../language/tests.ts';
import { FormatError } from '../language/tokens.ts';
import { Forecast } from './forecast.ts';
import { generate } from './generate.ts';

/** A number with a limit on its sum stays this near to 0, or a few tests would use the limit up. */
const MOST_SUMMED = 100n;

export interface Packing {
  /** The format of one tiny test. */
  test: Format;
  /** How many tests an input may have. */
  least: number;
  most: number;
  /** The input that holds these tests, if the format allows it. */
  inputOf(tests: readonly string[]): string | undefined;
}

function lineOf({ name, low, high, places = 0, width = 0 }: List): Statement {
  return { kind: 'line', items: [{ kind: 'int', name, low, high, places, width }] };
}

/** There is none if a test depends on something outside it. */
function formatOfTest({ format, loop }: TestLoop, maxSize: number): Format | undefined {
  if (loop.kind === 'list' && !loop.isColumn) return undefined;
  let test: Format;
  try {
    test = parseFormat(printFormat(loop.kind === 'list' ? [lineOf(loop)] : loop.body));
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
  const numbers = nodesOf(test.statements).filter((node): node is Int => node.kind === 'int');
  const settings = talliesOf(format.statements).flatMap(({ kind, name = '' }) => {
    const isSummed = kind === 'sum' && numbers.some((node) => node.name === name);
    return isSummed ? { name, low: -MOST_SUMMED, high: MOST_SUMMED } : [];
  });
  return withMaxSize(withSettings(test, settings), maxSize);
}

/** Whether tests that are each legal can be wrong together, other than by the conditions after them. */
function linksTests({ format, loop, counter }: TestLoop): boolean {
  const [head] = format.statements;
  if (counter === undefined || head?.kind !== 'line' || head.items.length > 1) return true;
  if (loop.kind === 'list') {
    return hasOrder(loop) || loop.conditions !== undefined || loop.fixed !== undefined;
  }
  // Lines of an unstated number may run on into the next test.
  const isOpen = (node: Statement): boolean => isLoop(node) && !('kind' in node.count);
  return loop.distinct === true || loop.body.some(isOpen);
}

/** Whether the conditions after the tests hold for any of them, however many they are within some bounds. */
function alwaysMeets({ format }: TestLoop, test: Format, low: bigint, high: bigint): boolean {
  const forecast = new Forecast();
  forecast.scope.open(format.statements);
  forecast.all(format.statements.slice(0, 1));
  forecast.times({ low, high }, () => forecast.block(test.statements));
  forecast.isFree = true;
  forecast.all(format.statements.filter(({ kind }) => kind === 'where'));
  return forecast.isFree;
}

function frameOf(loop: TestLoop, random: Random): Tests['inputOf'] | undefined {
  const example = generate(loop.format, random, { size: 1, mode: 'varied' });
  return typeof example === 'string' ? testsIn(loop, example)?.inputOf : undefined;
}

/** Each count in a test is at most `maxSize`. */
export function packingOf(loop: TestLoop, maxSize: number, random: Random): Packing | undefined {
  const { format } = loop;
  const test = formatOfTest(loop, maxSize);
  const frame = test && frameOf(loop, random);
  if (!test || !frame) return undefined;
  const forecast = new Forecast();
  forecast.scope.open(format.statements);
  if (loop.counter !== undefined) forecast.all(format.statements.slice(0, 1));
  const { low, high } = forecast.count(loop.loop.count);
  // Reading an input takes as long as making its tests, so up to this many are taken unread.
  const mostUnread = linksTests(loop)
    ? 0n
    : lastWhere({ low: low - 1n, high }, (count) => alwaysMeets(loop, test, low, count));
  return {
    test,
    least: Math.max(1, Number(low)),
    most: Number(high),
    inputOf(tests) {
      const input = frame(tests);
      if (tests.length >= low && tests.length <= mostUnread) return input;
      return typeof readInput(format, input) === 'string' ? input : undefined;
    },
  };
}
