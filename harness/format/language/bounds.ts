import type { Operator, Relation } from '../../model/format.ts';

/** Ranges of whole numbers, and arithmetic that says what a result can be. */
export interface Bounds {
  low: bigint;
  high: bigint;
}

export const MOST_BITS = 100_000;
/** Stands for a power that is too large to work out. */
const HUGE = 1n << BigInt(MOST_BITS + 1);

export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);
export const ascending = (a: bigint, b: bigint): number => Number(a > b) - Number(a < b);

export function clamp(value: bigint, { low, high }: Bounds): bigint {
  return max(low, min(value, high));
}

export function point(value: bigint | number): Bounds {
  return { low: BigInt(value), high: BigInt(value) };
}

/** The simplest value: 0, or the bound that is nearest to it. */
export function origin(bounds: Bounds): bigint {
  return clamp(0n, bounds);
}

/** The part of some bounds that lies within reach of a centre. */
export function around(centre: bigint, reach: bigint, { low, high }: Bounds): Bounds {
  return { low: max(low, centre - reach), high: min(high, centre + reach) };
}

export function hull(values: readonly bigint[]): Bounds {
  return { low: values.reduce(min), high: values.reduce(max) };
}

export function isPowerTooLarge(base: bigint, exponent: bigint): boolean {
  return base.toString(2).length * Number(exponent) > MOST_BITS;
}

function corners(a: Bounds, b: Bounds, apply: (x: bigint, y: bigint) => bigint): Bounds {
  return hull([apply(a.low, b.low), apply(a.low, b.high), apply(a.high, b.low), apply(a.high, b.high)]);
}

function eitherSign({ low, high }: Bounds): Bounds {
  return { low: min(low, -high), high: max(high, -low) };
}

function powers(a: Bounds, b: Bounds): Bounds {
  const raise = (base: bigint, exponent: bigint): bigint =>
    isPowerTooLarge(base, exponent) ? HUGE : base ** max(0n, exponent);
  if (a.low >= 0n || (a.low === a.high && b.low === b.high)) return corners(a, b, raise);
  return eitherSign(point(raise(eitherSign(a).high, b.high)));
}

function magnitudes(bounds: Bounds): Bounds {
  const nearest = origin(bounds);
  return { low: max(nearest, -nearest), high: eitherSign(bounds).high };
}

/** It is never negative, so that -3 is odd by `% 2 == 1`. */
export function remainder(value: bigint, divisor: bigint): bigint {
  const rest = value % divisor;
  return rest < 0n ? rest + max(divisor, -divisor) : rest;
}

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return max(a, -a);
}

function divisors(a: Bounds, b: Bounds): Bounds {
  const areKnown = a.low === a.high && b.low === b.high;
  return areKnown ? point(gcd(a.low, b.low)) : { low: 0n, high: max(eitherSign(a).high, eitherSign(b).high) };
}

function remainders(a: Bounds, b: Bounds): Bounds {
  const { low: least, high: most } = magnitudes(b);
  if (least === most && most > 0n) {
    const low = remainder(a.low, most);
    const high = low + a.high - a.low;
    if (high < most) return { low, high };
  }
  return { low: 0n, high: max(0n, most - 1n) };
}

/** Whether a value lies within some bounds. */
export function isWithin(value: bigint, { low, high }: Bounds): boolean {
  return low <= value && value <= high;
}

export const ON_BOUNDS: Record<Operator, (a: Bounds, b: Bounds) => Bounds> = {
  '+': (a, b) => ({ low: a.low + b.low, high: a.high + b.high }),
  '-': (a, b) => ({ low: a.low - b.high, high: a.high - b.low }),
  '*': (a, b) => corners(a, b, (x, y) => x * y),
  '/': (a, b) => (b.low > 0n || b.high < 0n ? corners(a, b, (x, y) => x / y) : eitherSign(a)),
  '%': remainders,
  '^': powers,
  gcd: divisors,
  abs: (a, b) => magnitudes(ON_BOUNDS['-'](a, b)),
  min: (a, b) => ({ low: min(a.low, b.low), high: min(a.high, b.high) }),
  max: (a, b) => ({ low: max(a.low, b.low), high: max(a.high, b.high) }),
};

export const MAY_HOLD: Record<Relation, (a: Bounds, b: Bounds) => boolean> = {
  '==': (a, b) => a.low <= b.high && b.low <= a.high,
  '!=': (a, b) => a.low < b.high || b.low < a.high,
  '<': (a, b) => a.low < b.high,
  '<=': (a, b) => a.low <= b.high,
  '>': (a, b) => a.high > b.low,
  '>=': (a, b) => a.high >= b.low,
};

export const OPPOSITE: Record<Relation, Relation> = {
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
};

/** The last value for which `holds` does, given that it holds at `low` and once false stays false. Quick near `low`. */
export function lastWhere({ low, high }: Bounds, holds: (value: bigint) => boolean): bigint {
  let [last, step] = [low, 1n];
  for (; last + step <= high && holds(last + step); step *= 2n) last += step;
  for (step /= 2n; step > 0n; step /= 2n) if (last + step <= high && holds(last + step)) last += step;
  return last;
}
