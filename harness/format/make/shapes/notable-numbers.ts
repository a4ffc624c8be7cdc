/** Numbers that mean something to a program. */
import { checkPrimeSync } from 'node:crypto';
import { getOrAdd, memoize } from '../../../util/memoize.ts';
import { type Bounds, clamp, isWithin, lastWhere, max, min } from '../../language/bounds.ts';

/** Past this, looking for a prime would take longer than it is worth. */
const MOST_PRIME = 2n ** 64n;

function powersOf(base: bigint, count: number): bigint[] {
  return Array.from({ length: count }, (_, exponent) => base ** BigInt(exponent));
}

const LANDMARKS = [...powersOf(2n, 65), ...powersOf(10n, 20), 998_244_353n, 1_000_000_007n];

export function squareRoot(value: bigint): bigint {
  return lastWhere({ low: 0n, high: value }, (root) => root * root <= value);
}

export function isPrime(value: bigint): boolean {
  return value > 1n && checkPrimeSync(value, { checks: 2 });
}

/** The first prime from a value downwards or upwards, within some bounds. */
export function primeFrom(value: bigint, step: 1n | -1n, bounds: Bounds): bigint | undefined {
  const primes = { low: max(2n, bounds.low), high: bounds.high };
  for (let prime = max(2n, value); isWithin(prime, primes); prime += step) if (isPrime(prime)) return prime;
  return undefined;
}

const primeUpTo = memoize(
  (most: bigint): bigint => primeFrom(min(most, MOST_PRIME), -1n, { low: 2n, high: most }) ?? most,
);

export function largestPrime(bounds: Bounds): bigint {
  return clamp(primeUpTo(bounds.high), bounds);
}

/** Trial division must go all the way to its root, and a loop that stops short of the root calls it prime. */
export function largestSquareOfPrime(bounds: Bounds): bigint {
  return clamp(primeUpTo(squareRoot(min(bounds.high, MOST_PRIME))) ** 2n, bounds);
}

/** Some numbers, their negatives and their neighbours, as far as they lie within bounds. */
function around(numbers: readonly bigint[], { low, high }: Bounds): bigint[] {
  return numbers
    .filter((number) => number <= high + 1n || -number >= low - 1n)
    .flatMap((number) => (low < 0n ? [number, -number] : number))
    .flatMap((number) => [number - 1n, number, number + 1n])
    .filter((number) => number >= low && number <= high);
}

/** Each tiny test would otherwise spend half of its time on these. */
const knownLandmarks = new Map<string, bigint[]>();
const MOST_KNOWN = 200;

function landmarksWithin(bounds: Bounds): bigint[] {
  if (knownLandmarks.size > MOST_KNOWN) knownLandmarks.clear();
  return getOrAdd(knownLandmarks, `${bounds.low} ${bounds.high}`, () => around(LANDMARKS, bounds));
}

/** The kinds of number that there are within some bounds. None is empty. */
export function notableNumbers(bounds: Bounds, constants: readonly bigint[]): bigint[][] {
  const root = squareRoot(min(bounds.high, MOST_PRIME));
  return [
    landmarksWithin(bounds),
    around(constants, bounds),
    around([root * root, 4n, 9n, 25n, 49n], bounds),
    [bounds.high],
  ].filter((kind) => kind.length > 0);
}
