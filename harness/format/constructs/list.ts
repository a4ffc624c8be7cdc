/** `A = N sorted distinct ints in 1..9`, `permutation of N`, `parents of N`, and any of them `one per line` */
import type { Count, List } from '../../model/format.ts';
import type { Random } from '../../model/random.ts';
import { ascending, type Bounds, clamp, max, min, ON_BOUNDS, point } from '../bounds.ts';
import type { Construct, Forecaster, Parser, Walker, Ways } from '../construct.ts';
import { type Dice, steered } from '../dice.ts';
import { extentOf, shifted } from '../expression.ts';
import type { Reader } from '../reader.ts';
import type { Arrival } from '../scope.ts';
import { type PickNumber, uniform } from '../shapes/draws.ts';
import { FormatError } from '../tokens.ts';
import { meetCounts, printCount, roundsUntil, unstated } from './count.ts';
import { named, parseNumbers, printLabels, printNumbers, readValue, writeValue } from './int.ts';

function withLayout({ tokens }: Parser, list: List): List {
  if (!tokens.accept('one')) return list;
  for (const word of ['per', 'line']) tokens.expect(word);
  return { ...list, isColumn: true };
}

export function parseShapedList(parser: Parser): List | undefined {
  const { tokens } = parser;
  const shape = tokens.peek(1).toLowerCase() === 'of' ? tokens.accept('permutation', 'parents') : undefined;
  if (!shape) return undefined;
  tokens.next();
  const range = parser.labels();
  const count = shape === 'parents' ? shifted(extentOf(range), -1n) : extentOf(range);
  return withLayout(parser, { kind: 'list', ...range, count, shape, distinct: shape === 'permutation' });
}

export function parseList(parser: Parser, count: Count): List | undefined {
  const { tokens } = parser;
  const traits = tokens.acceptAll('sorted', 'distinct');
  if (!tokens.accept('ints', 'decimals')) {
    if (traits.size > 0) throw tokens.unexpected('"ints in"');
    return undefined;
  }
  tokens.expect('in');
  return withLayout(parser, {
    kind: 'list',
    ...parseNumbers(parser),
    count,
    sorted: traits.has('sorted'),
    distinct: traits.has('distinct'),
  });
}

/** `count` numbers of a list, as its tallies see them. */
function arrivalOf({ name, distinct }: List, count: Bounds, values: Bounds): Arrival {
  const stairs = distinct ? (count.low * (count.low - 1n)) / 2n : 0n;
  const { low, high } = ON_BOUNDS['*'](count, values);
  return { name, count, values, sum: { low: low + stairs, high: high - stairs } };
}

function assume(node: List, forecast: Forecaster, count: Bounds): void {
  forecast.times({ low: min(count.low, 1n), high: min(count.high, 1n) }, () => forecast.within(node));
  const values = { low: forecast.bounds(node.low).low, high: forecast.bounds(node.high).high };
  if (node.distinct && !node.shape) {
    forecast.require(count, '<=', ON_BOUNDS.max(point(0), forecast.bounds(extentOf(node))));
  }
  forecast.scope.add(arrivalOf(node, count, values));
}

/** Moves values towards one of their bounds, each by its share, until they have gained `change` in all. */
function adjustSum(values: bigint[], { low, high }: Bounds, change: bigint, random: Random): void {
  const sign = change < 0n ? -1n : 1n;
  const roomOf = (value: bigint): bigint => (change < 0n ? value - low : high - value);
  const room = values.reduce((sum, value) => sum + roomOf(value), 0n);
  const wanted = min(room, sign * change);
  let left = wanted;
  for (const [index, value] of wanted > 0n ? values.entries() : []) {
    const step = (roomOf(value) * wanted) / room;
    values[index] = value + sign * step;
    left -= step;
  }
  for (const index of left > 0n ? random.shuffled([...values.keys()]) : []) {
    const value = values[index] ?? 0n;
    if (roomOf(value) > 0n && left-- > 0n) values[index] = value + sign;
  }
}

/** The places of some values, from the least value to the largest. */
function orderOf(values: readonly bigint[], places: number[]): number[] {
  const keys = Float64Array.from(values, Number);
  return places.sort(
    (a, b) => (keys[a] ?? 0) - (keys[b] ?? 0) || ascending(values[a] ?? 0n, values[b] ?? 0n),
  );
}

/** Draws a list's values in its style, and returns how to draw another. */
function drawEach(
  node: List,
  walk: Walker,
  dice: Dice,
  count: number,
  bounds: Bounds,
  take: (value: bigint) => void,
): PickNumber {
  if (count > 0 && bounds.high - bounds.low + 1n < (node.distinct ? count : 1)) {
    throw new FormatError(`${bounds.low}..${bounds.high} is too narrow for ${count} numbers.`);
  }
  dice.made += count;
  const [pattern, spot] = [dice.pattern(node), dice.spotsOf(node, count, walk.round)];
  for (; spot.index < count; spot.index++) take(pattern(bounds, spot));
  spot.index = 0;
  return (within) => pattern(within, spot);
}

function make(node: List, walk: Walker, dice: Dice, count: number, bounds: Bounds): bigint[] {
  const { random, sizing } = dice;
  const parentOf = dice.style(node, 'tree');
  if (parentOf) {
    dice.made += count;
    return Array.from({ length: count }, (_, index) => bounds.low + BigInt(parentOf(index + 1, random)));
  }
  let values: bigint[] = [];
  const pick = drawEach(node, walk, dice, count, bounds, (value) => values.push(value));

  // Distinct numbers are sorted ones from a narrower range, each moved up by its rank and put back in its place.
  const narrower = { low: bounds.low, high: bounds.high - BigInt(node.distinct ? count - 1 : 0) };
  const places = node.distinct ? [...values.keys()] : [];
  const order = orderOf(node.distinct ? values : [], sizing.recipe ? places : random.shuffled(places));
  if (node.distinct) {
    let floor = bounds.low;
    values = order.map(
      (place, rank) => (floor = max(floor, min((values[place] ?? 0n) - BigInt(rank), narrower.high))),
    );
  }

  const arrival = arrivalOf(node, point(count), bounds);
  const tallies = count > 0 ? walk.scope.talliesFed(arrival) : [];
  const watched = tallies.flatMap((tally) =>
    tally.word === undefined || node.distinct ? [] : { tally, value: BigInt(tally.word) },
  );
  const isFree = (value: bigint): boolean => !watched.some((one) => one.value === value);
  if (watched.length > 0) {
    meetCounts(walk, dice, values, arrival, watched, () =>
      steered(random, bounds, pick, ({ low, high }) => low < high || isFree(low)),
    );
  }
  const tally = tallies.find(({ kind }) => kind === 'sum');
  const allows = tally && walk.outlook(({ scope }, gain) => scope.add(arrival, { tally, gain }));
  if (allows && arrival.sum) {
    const sum = values.reduce((total, value) => total + value - bounds.low, arrival.sum.low);
    const aim = (within: Bounds): bigint =>
      within === arrival.sum ? sum : random.pick([clamp(sum, within), uniform(random, within)]);
    adjustSum(values, narrower, steered(random, arrival.sum, aim, allows) - sum, random);
  }
  if (node.distinct) {
    for (const [rank, value] of (allows ? values.toSorted(ascending) : [...values]).entries()) {
      values[order[rank] ?? 0] = value + BigInt(rank);
    }
  }

  const roll = node.sorted ? 0 : sizing.mode === 'growth' || sizing.recipe ? 2 : random.int(0, 9);
  if (roll >= 2) return values;
  return roll === 0 ? values.sort(ascending) : values.sort(ascending).reverse();
}

export const listConstruct: Construct<List> = {
  print(node) {
    const { count, shape, sorted, distinct, places, isColumn } = node;
    const words = shape
      ? [shape, 'of', printLabels(node)]
      : [
          printCount(count),
          sorted && 'sorted',
          distinct && 'distinct',
          places ? 'decimals in' : 'ints in',
          printNumbers(node),
        ];
    return named(node, [...words, isColumn && 'one per line'].filter(Boolean).join(' '));
  },
  forecast: (node, forecast) => assume(node, forecast, forecast.count(node.count)),
  walk(node, walk) {
    const measure = (reader: Reader): number =>
      node.isColumn
        ? roundsUntil(walk, reader, node.until, () => (reader.take(), reader.endLine()))
        : Math.max(0, reader.wordsLeft - (node.until?.items.length ?? 0));
    const length = walk.length(
      node,
      node.count,
      unstated(node, walk, 'numbers', measure, (forecast, count) => assume(node, forecast, count)),
    );
    const all = walk.bounds(node);
    const { dice } = walk;
    const isTallied = node.name !== undefined && walk.scope.hasTallies;
    const write = (value: bigint): void => {
      writeValue(walk, value, node);
      if (node.isColumn) walk.endLine();
    };
    if (dice && walk.isPlain && !isTallied) {
      // Values that need no sorting are written as they come, since holding a million takes as long as drawing them.
      const isFinal = dice.sizing.recipe && !node.shape && !node.sorted && !node.distinct;
      if (isFinal) drawEach(node, walk, dice, length.count, all, write);
      else make(node, walk, dice, length.count, all).forEach(write);
      return;
    }
    const planned = dice && make(node, walk, dice, length.count, all);
    const seen = new Set<bigint>();
    let [bounds, at, last] = [all, 0, all.low];
    const ways: Ways = {
      make: () => planned?.[at] ?? 0n,
      read: (reader) => readValue(reader, bounds, node, 'a number'),
    };
    walk.rounds(node, length, (index) => {
      at = index;
      if (node.shape === 'parents') bounds = { low: all.low, high: all.low + BigInt(index) };
      const value = walk.draw(node, bounds, ways, node.high);
      if (node.sorted && value < last) throw new FormatError(`${value} follows ${last} in a sorted list.`);
      if (node.distinct && !planned && seen.size === seen.add(value).size) {
        throw new FormatError(`${value} is in the list twice.`);
      }
      last = value;
      write(value);
      if (isTallied) walk.scope.add({ name: node.name, count: point(1), values: point(value) });
    });
  },
};
