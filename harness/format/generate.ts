import type { Chars, Edges, Format, Int, List } from '../model/format.ts';
import type { Random } from '../model/random.ts';
import { memoize } from '../util/memoize.ts';
import { clamp, max, min } from './expression.ts';
import { randomGraph } from './random-graph.ts';
import { letterStyle, numberStyle, type PickNumber, uniform } from './styles.ts';
import { FormatError } from './tokens.ts';
import { type Bounds, type Source, TooLarge, walk } from './walk.ts';

/** After this many values, counts take their least, which keeps "T tests of N numbers each" within reason. */
const PLENTY = 2_000_000;

export interface Sizing {
  size: number;
  /**
   * `varied`: each count is anything up to `size`. `full`: each is as near to `size` as its bounds allow.
   * `growth`: each is `size`, even past a fixed upper bound, and values are never all alike.
   */
  mode: 'varied' | 'full' | 'growth';
}

function ascending(a: bigint, b: bigint): number {
  return Number(a > b) - Number(a < b);
}

class RandomSource implements Source {
  readonly #format: Format;
  readonly #random: Random;
  readonly #sizing: Sizing;
  readonly #planned = new Map<unknown, Iterator<bigint>>();
  #made = 0;

  constructor(format: Format, random: Random, sizing: Sizing) {
    this.#format = format;
    this.#random = random;
    this.#sizing = sizing;
  }

  readonly #numberStyle = memoize<Int | List, PickNumber>(() => {
    const [random, { size, mode }] = [this.#random, this.#sizing];
    return mode === 'growth' ? (bounds) => uniform(random, bounds) : numberStyle(random, size);
  });

  readonly #letterStyle = memoize(({ alphabet }: Chars) =>
    letterStyle(this.#random, alphabet, this.#sizing.mode === 'growth'),
  );

  int(slot: Int | List | Edges, bounds: Bounds): bigint {
    this.#made++;
    if (slot.kind !== 'int') return this.#planned.get(slot)?.next().value;
    const isSize = slot.name !== undefined && this.#format.sizes.has(slot.name);
    return isSize ? this.#size(bounds, slot.high.names.length === 0) : this.#numberStyle(slot)(bounds);
  }

  length({ count }: Chars, bounds: Bounds): bigint {
    return this.#size(bounds, 'high' in count && count.high.names.length === 0);
  }

  #size({ low, high }: Bounds, isFixed: boolean): bigint {
    const { size, mode } = this.#sizing;
    if (this.#made > PLENTY) return low;
    if (mode === 'growth' && isFixed) return max(low, BigInt(size));
    if (mode !== 'varied') return clamp(BigInt(size), low, high);
    const reach = { low, high: min(high, low > size ? low + BigInt(size) : BigInt(size)) };
    // The larger of two draws, since most bugs need a little room.
    return max(uniform(this.#random, reach), this.#random.float() < 0.5 ? low : uniform(this.#random, reach));
  }

  chars(slot: Chars, count: number): string {
    const pick = this.#letterStyle(slot);
    this.#made += count;
    let word = '';
    for (let index = 0; index < count; index++) word += pick();
    return word;
  }

  plan(slot: List | Edges, count: number, bounds: Bounds): void {
    const { low, high } = bounds;
    const values =
      slot.kind === 'list'
        ? this.#list(slot, count, bounds)
        : randomGraph(slot, Number(high - low + 1n), count, this.#random).flatMap((edge) =>
            edge.map((vertex) => low + BigInt(vertex)),
          );
    this.#planned.set(slot, values.values());
  }

  #list(slot: List, count: number, bounds: Bounds): bigint[] {
    if (count > 0 && bounds.high - bounds.low + 1n < (slot.distinct ? count : 1)) {
      throw new FormatError(`${bounds.low}..${bounds.high} is too narrow for ${count} numbers.`);
    }
    const pick = this.#numberStyle(slot);
    // Distinct numbers are sorted ones from a narrower range, each moved up by its place.
    const narrower = { low: bounds.low, high: bounds.high - BigInt(slot.distinct ? count - 1 : 0) };
    let values = Array.from({ length: count }, () => pick(narrower));
    if (slot.distinct) values = values.sort(ascending).map((value, place) => value + BigInt(place));

    const order = slot.sorted ? 0 : this.#sizing.mode === 'growth' ? 2 : this.#random.int(0, 9);
    if (order < 2) return order === 0 ? values.sort(ascending) : values.sort(ascending).reverse();
    return slot.distinct ? this.#random.shuffled(values) : values;
  }
}

/** A random input that fits the format, or why the values drawn left no way to finish one. */
export function generate(format: Format, random: Random, sizing: Sizing): string | FormatError {
  try {
    return walk(format, new RandomSource(format, random, sizing));
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const canRetreat = error instanceof TooLarge && sizing.mode !== 'growth' && sizing.size > 1;
    return canRetreat
      ? generate(format, random, { ...sizing, size: Math.floor(Math.min(sizing.size / 2, 1000)) })
      : error;
  }
}

/** The largest fixed bound on any count. */
export function largestSize({ statements, sizes }: Format): number {
  const boundsIn = (block: Format['statements']): number[] =>
    block.flatMap((statement) => {
      if (statement.kind === 'repeat') return boundsIn(statement.body);
      return (statement.kind === 'line' ? statement.items : statement.extras).flatMap((item) => {
        const range =
          item.kind === 'chars'
            ? item.count
            : item.kind === 'int' && sizes.has(item.name ?? '')
              ? item
              : undefined;
        return range && 'high' in range && range.high.names.length === 0
          ? Number(range.high.evaluate(() => 0n))
          : [];
      });
    });
  return Math.max(1, ...boundsIn(statements));
}
