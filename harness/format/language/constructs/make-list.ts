/** Draws the values of a list all at once, so that their order and their tallies can be arranged. */
import { hasOrder, type Int, type List, type Order } from '../../../model/format.ts';
import type { Random } from '../../../model/random.ts';
import { ascending, type Bounds, clamp, max, min, ON_BOUNDS, point } from '../bounds.ts';
import type { Walker } from '../construct.ts';
import { type Dice, nextAllowed, type Outlook, steered } from '../../make/dice.ts';
import type { Arrival } from '../scope.ts';
import { type PickNumber, uniform } from '../../make/shapes/draws.ts';
import type { Spot } from '../../make/shapes/style.ts';
import { FormatError } from '../tokens.ts';
import { meetCounts } from './count.ts';

/** What the place with an index may hold, where that is not every value within the list's bounds. */
export type Places = (index: number) => { bounds: Bounds; allows: Outlook | undefined };

export interface NamedOrder extends Order {
  /** The name that tallies know the values by. */
  name?: string | undefined;
}

/** The values to draw. */
export interface Wanted {
  /** The node whose style they have. */
  node: List | Int;
  order: NamedOrder;
  /** Where the first of them stands, and how many they are. */
  spot: Spot;
  bounds: Bounds;
  places?: Places | undefined;
}

/** `count` numbers of a list, as its tallies see them. */
export function arrivalOf({ name, distinct }: NamedOrder, count: Bounds, values: Bounds): Arrival {
  const stairs = distinct ? (count.low * (count.low - 1n)) / 2n : 0n;
  const { low, high } = ON_BOUNDS['*'](count, values);
  return { name, count, values, sum: { low: low + stairs, high: high - stairs } };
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

/** Moves each value to one that its place allows. With `keepsSum`, the values after it make up for the move. */
function fitEach(values: bigint[], places: Places, keepsSum: boolean, { random }: Dice): void {
  const found: bigint[] = [];
  let owed = 0n;
  // A second sweep makes up for the last values of the first.
  for (let step = 0; step < values.length || (owed !== 0n && step < 2 * values.length); step++) {
    const index = step % values.length;
    const { bounds, allows } = places(index);
    const wanted = (values[index] ?? 0n) + owed;
    const value = steered(random, bounds, (within) => clamp(wanted, within), allows, found);
    values[index] = value;
    if (keepsSum) owed = wanted - value;
  }
}

/**
 * Moves values to ones that their places allow, so that they rise by at least `gap` along `indexes`. They are pushed up
 * in one pass, and then down from the top in another. Gives none if there is no room.
 */
function fitRising(
  values: readonly bigint[],
  indexes: readonly number[],
  gap: bigint,
  places: Places,
): bigint[] | undefined {
  const fitted = [...values];
  for (const step of [1n, -1n] as const) {
    let limit: bigint | undefined;
    for (const index of step > 0n ? indexes : indexes.toReversed()) {
      const { bounds, allows = () => true } = places(index);
      const own = fitted[index] ?? 0n;
      const start = (step > 0n ? max : min)(own, limit ?? own);
      const next = nextAllowed(start, step, bounds, allows);
      if (next === undefined && step < 0n) return undefined;
      const value = next ?? max(start, bounds.high);
      fitted[index] = value;
      limit = value + step * gap;
    }
  }
  return fitted;
}

/** Fits values that are in their order to their places, and keeps that order. */
export function fitInOrder(values: readonly bigint[], order: Order, places: Places): bigint[] | undefined {
  const gap = order.distinct ? 1n : 0n;
  const indexes = [...values.keys()];
  if (order.descending) return fitRising(values, indexes.reverse(), gap, places);
  // Where each place has bounds of its own, distinct values that do not fit as they lie may still fit sorted.
  const asTheyLie = order.sorted ? undefined : fitRising(values, orderOf(values, [...indexes]), gap, places);
  return asTheyLie ?? fitRising(values, indexes, gap, places);
}

/** Draws values in their style, and returns how to draw another. */
export function drawEach(
  { node, order, spot, bounds, places }: Wanted,
  dice: Dice,
  take: (value: bigint) => void,
): PickNumber {
  const { count } = spot;
  if (count > 0 && bounds.high - bounds.low + 1n < (order.distinct ? count : 1)) {
    throw new FormatError(`${bounds.low}..${bounds.high} is too narrow for ${count} numbers.`);
  }
  dice.made += count;
  const pattern = dice.pattern(node);
  const pick: PickNumber = (within) => pattern(within, spot);
  for (; spot.index < count; spot.index++) {
    const place = places?.(spot.index);
    take(
      place
        ? steered(dice.random, place.bounds, pick, place.allows, dice.found(node))
        : pattern(bounds, spot),
    );
  }
  spot.index = 0;
  return pick;
}

/** Sorting a longer list takes several times as long as drawing it, and some styles are sorted anyway. */
const MOST_SORTED_BY_CHANCE = 10_000;

/** Whether a list that may be in any order keeps the one that it is drawn in. Some of the others are sorted. */
export function staysAsDrawn({ places, spot }: Wanted, { sizing }: Dice): boolean {
  const isStyled = sizing.mode === 'growth' || sizing.recipe !== undefined;
  return isStyled || places !== undefined || spot.count > MOST_SORTED_BY_CHANCE;
}

export function makeList(wanted: Wanted, walk: Walker, dice: Dice): bigint[] {
  const { order, bounds, places } = wanted;
  const { count } = wanted.spot;
  const { random, sizing } = dice;
  let values: bigint[] = [];
  const pick = drawEach(wanted, dice, (value) => values.push(value));

  // Distinct numbers are sorted ones from a narrower range, each moved up by its rank and put back in its place.
  const narrower = { low: bounds.low, high: bounds.high - BigInt(order.distinct ? count - 1 : 0) };
  const indexes = order.distinct ? [...values.keys()] : [];
  const ranked = orderOf(order.distinct ? values : [], sizing.recipe ? indexes : random.shuffled(indexes));
  if (order.distinct) {
    let floor = bounds.low;
    values = ranked.map(
      (place, rank) => (floor = max(floor, min((values[place] ?? 0n) - BigInt(rank), narrower.high))),
    );
  }

  const arrival = arrivalOf(order, point(count), bounds);
  const tallies = count > 0 ? walk.scope.talliesFed(arrival) : [];
  const watched = tallies.flatMap((tally) =>
    tally.word === undefined || order.distinct ? [] : { tally, value: BigInt(tally.word) },
  );
  const isFree = (value: bigint): boolean => !watched.some((one) => one.value === value);
  if (watched.length > 0) {
    meetCounts(walk, dice, values, arrival, watched, () =>
      steered(
        random,
        bounds,
        pick,
        (within) =>
          (within.low < within.high || isFree(within.low)) && places?.(0).allows?.(within) !== false,
      ),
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
  if (order.distinct) {
    for (const [rank, value] of (allows ? values.toSorted(ascending) : [...values]).entries()) {
      values[ranked[rank] ?? 0] = value + BigInt(rank);
    }
  }

  if (places && tallies.length > 0 && !order.distinct) fitEach(values, places, allows !== undefined, dice);

  const isAsDrawn = staysAsDrawn(wanted, dice);
  const roll = order.descending ? 1 : order.sorted ? 0 : isAsDrawn ? 2 : random.int(0, 9);
  if (roll < 2) values.sort(ascending);
  if (roll === 1) values.reverse();
  const fitted = places && hasOrder(order) ? fitInOrder(values, order, places) : values;
  if (!fitted) {
    throw new FormatError(
      `too few numbers in ${bounds.low}..${bounds.high} meet the conditions for a list of ${count}.`,
    );
  }
  return fitted;
}
