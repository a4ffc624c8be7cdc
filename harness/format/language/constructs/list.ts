/** `A = N sorted distinct ints in 1..9`, `N ints i in 1..i`, `permutation of N`, `parents of N`, and any of them `one per line` */
import { type Count, hasOrder, type List } from '../../../model/format.ts';
import { ascending, type Bounds, hull, max, min, ON_BOUNDS, point } from '../bounds.ts';
import { Column } from '../column.ts';
import { holds, mayBe, printCondition } from '../condition.ts';
import type { Construct, Forecaster, Parser, Walker, Ways } from '../construct.ts';
import { type Dice, narrowed, type Outlook } from '../../make/dice.ts';
import {
  type BoundsOf,
  EACH,
  enclose,
  evaluate,
  extentOf,
  listKey,
  shifted,
  type ValueOf,
} from '../expression.ts';
import type { Reader } from '../reader.ts';
import type { Scope } from '../scope.ts';
import { FormatError } from '../tokens.ts';
import { printCount, roundsUntil, unstated } from './count.ts';
import { fixedCellsOf, fixedValuesOf, printEnds, withEnds } from './fixed-cells.ts';
import {
  named,
  ORDER_WORDS,
  orderFrom,
  parseNumbers,
  printLabels,
  printNumbers,
  printOrder,
  readValue,
  writeValue,
} from './int.ts';
import { makeCell, requireRoom } from './make-column.ts';
import { arrivalOf, drawEach, makeList, type Places, staysAsDrawn, type Wanted } from './make-list.ts';

const DISTINCT = { distinct: true };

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
  const traits = tokens.acceptAll('all', ...ORDER_WORDS);
  if (!tokens.accept('ints', 'decimals')) {
    if (traits.size > 0) throw tokens.unexpected('"ints in"');
    return undefined;
  }
  const isAllDistinct = traits.has('all');
  if (isAllDistinct && !traits.delete('distinct')) {
    throw new FormatError('"all" goes with "distinct". Write M all distinct ints in 1..9.');
  }
  if (isAllDistinct) parser.requireLoop('all distinct');
  const hasIndex = tokens.peek().toLowerCase() !== 'in' && tokens.peek(1).toLowerCase() === 'in';
  const index = hasIndex ? tokens.next() : undefined;
  tokens.expect('in');
  if (isAllDistinct && index !== undefined && hasOrder(orderFrom(traits))) {
    throw new FormatError(
      `a list that is "all distinct" and in order cannot number its elements. Take "${index}" out.`,
    );
  }
  const numbers = parser.scoped(() => {
    if (index !== undefined) parser.declare(index, 'value');
    return parseNumbers(parser);
  });
  const list: List = { kind: 'list', ...numbers, count, index, ...orderFrom(traits), isAllDistinct };
  return withLayout(parser, withEnds(parser, list));
}

/** Whether the conditions on each element may hold for some values, at the elements with some numbers. */
function conditionsAt({ name = '', conditions }: List, scope: Scope, numbers: Bounds): Outlook | undefined {
  if (!conditions) return undefined;
  const ownKey = listKey(name);
  return (values) => {
    const boundsOf: BoundsOf = (key, index) =>
      key === ownKey ? values : key === EACH ? numbers : scope.boundsOf(key, index);
    return conditions.every((condition) => mayBe(true, condition, boundsOf));
  };
}

function checkConditions(
  { name = '', conditions = [] }: List,
  scope: Scope,
  number: bigint,
  value: bigint,
): void {
  const ownKey = listKey(name);
  const valueOf: ValueOf = (key, index) =>
    key === ownKey ? value : key === EACH ? number : scope.valueOf(key, index);
  const broken = conditions.find((condition) => !holds(condition, valueOf));
  if (broken) {
    throw new FormatError(
      `${printCondition(broken)} does not hold for ${name}[${number}], which is ${value}.`,
    );
  }
}

/** The numbers of a list's elements, from 1. */
function numbersUpTo(count: bigint): Bounds {
  return { low: 1n, high: max(1n, count) };
}

/** The widest that the bounds of any element are. */
function widest(node: List, scope: Scope, count: bigint): Bounds {
  return scope.with(node.index, numbersUpTo(count), () => ({
    low: enclose(node.low, scope.boundsOf).low,
    high: enclose(node.high, scope.boundsOf).high,
  }));
}

function assume(node: List, forecast: Forecaster, count: Bounds): void {
  const { scope } = forecast;
  const numbers = numbersUpTo(count.high);
  let values = widest(node, scope, count.high);
  const allows = conditionsAt(node, scope, numbers);
  forecast.times({ low: min(count.low, 1n), high: min(count.high, 1n) }, () => {
    scope.with(node.index, numbers, () => forecast.within(node));
    if (node.index !== undefined) scope.with(node.index, count, () => forecast.within(node));
    if (allows) forecast.requireRule(allows(values), true);
  });
  if (allows && values.low <= values.high) values = narrowed(values, allows);

  const room = ON_BOUNDS.max(point(0), point(values.high - values.low + 1n));
  const extent = (): Bounds => ON_BOUNDS.max(point(0), forecast.bounds(extentOf(node)));
  if (node.distinct && !node.shape) {
    forecast.require(
      count,
      '<=',
      node.index === undefined ? ON_BOUNDS.min(room, extent()) : { low: 0n, high: room.high },
    );
  }
  if (node.isAllDistinct) scope.with(node.index, numbers, () => requireRoom(node, forecast, count, values));
  for (const fixed of fixedValuesOf(node).filter((value) => typeof value === 'object')) {
    const { low, high } = forecast.bounds(fixed);
    values = hull([values.low, values.high, low, high]);
  }
  scope.add(arrivalOf(node, count, values));
  if (node.isKept) scope.define(listKey(node.name ?? ''), values);
}

/** What each element may be, where they differ or have conditions. `scope` is that before the list. */
function placesOf(node: List, scope: Scope, all: Bounds): Places | undefined {
  if (node.index === undefined && !node.conditions && node.shape !== 'parents') return undefined;
  const ownBounds = (): Bounds => {
    const [low, high] = [evaluate(node.low, scope.valueOf), evaluate(node.high, scope.valueOf)];
    if (low > high) throw new FormatError(`no number lies in ${low}..${high}.`);
    return { low, high };
  };
  return (index) => {
    const number = point(index + 1);
    let bounds = all;
    if (node.shape === 'parents') bounds = { low: all.low, high: all.low + BigInt(index) };
    if (node.index !== undefined) bounds = scope.with(node.index, number, ownBounds);
    return { bounds, allows: conditionsAt(node, scope, number) };
  };
}

/** A row whose values differ from all those of the rows before it. */
function makeDistinctRow({ node, order, spot, bounds, places }: Wanted, walk: Walker, dice: Dice): bigint[] {
  const grid = walk.column(node, DISTINCT);
  const total = spot.count * spot.rows;
  const row = Array.from({ length: spot.count }, (_, index) => {
    const place = places?.(index) ?? { bounds, allows: undefined };
    const value = makeCell({ node, order: DISTINCT, total, ...place }, grid, walk, dice);
    grid.add(value);
    return value;
  });
  if (hasOrder(order)) row.sort(ascending);
  return order.descending ? row.reverse() : row;
}

function make(node: List, wanted: Wanted, walk: Walker, dice: Dice): bigint[] {
  const { spot, bounds } = wanted;
  const parentOf = !node.conditions && dice.style(node, 'tree');
  if (!parentOf) return (node.isAllDistinct ? makeDistinctRow : makeList)(wanted, walk, dice);
  dice.made += spot.count;
  return Array.from(
    { length: spot.count },
    (_, index) => bounds.low + BigInt(parentOf(index + 1, dice.random)),
  );
}

export const listConstruct: Construct<List> = {
  print(node) {
    const { count, shape, places, index, isAllDistinct, isColumn } = node;
    const words = shape
      ? [shape, 'of', printLabels(node)]
      : [
          printCount(count),
          ...printOrder(node),
          isAllDistinct && 'all distinct',
          places ? 'decimals' : 'ints',
          index,
          'in',
          printNumbers(node) + printEnds(node),
        ];
    return named(node, [...words, isColumn && 'one per line'].filter(Boolean).join(' '));
  },
  isAmbiguous: ({ count }) => !('kind' in count),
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
    const { dice } = walk;
    const all = node.index === undefined ? walk.bounds(node) : widest(node, walk.scope, BigInt(length.count));
    const row = fixedCellsOf(node, walk, length.count, (value) =>
      typeof value === 'object' ? walk.value(value) * 10n ** BigInt(node.places ?? 0) : undefined,
    );
    // Its bounds and conditions must not see its own name, which the forecasts of later lines need while it is made.
    const before = node.isKept ? walk.scope.copy() : walk.scope;
    if (node.isKept) walk.scope.define(listKey(node.name ?? ''), all);
    const places = placesOf(node, before, all);
    const wanted = dice && {
      node,
      order: node,
      spot: dice.spotsOf(node, length.count, walk.round),
      bounds: all,
      places,
    };
    const isTallied = node.name !== undefined && walk.scope.hasTallies;
    const write = (value: bigint): void => {
      writeValue(walk, value, node);
      if (node.isColumn) walk.endLine();
    };
    if (wanted && walk.isPlain && !isTallied && !node.isKept && !row) {
      // Values that need no sorting are written as they come, since holding a million takes as long as drawing them.
      const isFinal = staysAsDrawn(wanted, dice) && !node.shape && !hasOrder(node) && !node.isAllDistinct;
      if (isFinal) drawEach(wanted, dice, write);
      else make(node, wanted, walk, dice).forEach(write);
      return;
    }

    const planned = wanted && make(node, wanted, walk, dice);
    const own = new Column(planned && !row ? {} : node, 'list');
    const grid = node.isAllDistinct && !planned ? walk.column(node, DISTINCT) : undefined;
    const firstAtom = walk.atomCount;
    let bounds = all;
    let fixed: bigint | undefined;
    const ways: Ways = {
      make: () => fixed ?? planned?.[own.values.length] ?? 0n,
      read: (reader) =>
        readValue(reader, fixed === undefined ? bounds : hull([fixed, all.low, all.high]), node, 'a number'),
    };
    walk.rounds(node, length, (index) => {
      fixed = row?.at(index);
      bounds = fixed === undefined ? (places?.(index).bounds ?? all) : point(fixed);
      const value = walk.draw(node, bounds, ways, node.index === undefined ? node.high : undefined);
      own.add(value);
      grid?.add(value);
      row?.add(index, value);
      if (node.conditions) checkConditions(node, before, BigInt(index + 1), value);
      write(value);
      if (isTallied) walk.scope.add({ name: node.name, count: point(1), values: point(value) });
    });
    if (!node.isKept) return;
    const values = own.values.length > 0 ? hull(own.values) : all;
    walk.scope.defineList(listKey(node.name ?? ''), values, own.values, firstAtom);
  },
};
