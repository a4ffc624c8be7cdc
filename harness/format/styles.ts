/** Ways to pick values. An input keeps one style for each part of its format, which gives it a character. */
import type { Random } from '../model/random.ts';
import { type Bounds, clamp, max, min, origin } from './bounds.ts';

export type PickNumber = (bounds: Bounds) => bigint;

export function uniform(random: Random, { low, high }: Bounds): bigint {
  return high - low < 2n ** 30n ? low + BigInt(random.int(0, Number(high - low))) : random.bigint(low, high);
}

export function near(random: Random, centre: bigint, reach: number, { low, high }: Bounds): bigint {
  return uniform(random, { low: max(low, centre - BigInt(reach)), high: min(high, centre + BigInt(reach)) });
}

/** One value takes this share of the places. */
function mostlyOne(share: number): (random: Random) => PickNumber {
  return (random) => {
    let common: bigint | undefined;
    return (bounds) => {
      common ??= random.pick([bounds.low, bounds.high, uniform(random, bounds)]);
      return random.float() < share ? clamp(common, bounds) : uniform(random, bounds);
    };
  };
}

const NUMBER_STYLES: ((random: Random, size: number) => PickNumber)[] = [
  (random) => (bounds) => uniform(random, bounds),
  (random) => (bounds) => uniform(random, bounds),
  (random, size) => (bounds) => near(random, origin(bounds), Math.min(size, 1e6), bounds),
  (random) => (bounds) => near(random, origin(bounds), 2, bounds),
  (random) => (bounds) => near(random, bounds.high, 2, bounds),
  (random) => (bounds) =>
    near(random, random.pick([bounds.low, bounds.high, origin(bounds)]), random.int(0, 1), bounds),
  // Every number of digits is as likely as another.
  (random) => (bounds) =>
    clamp(
      uniform(random, bounds) >> BigInt(random.int(0, (bounds.high - bounds.low).toString(2).length)),
      bounds,
    ),
  mostlyOne(1),
  mostlyOne(0.7),
];

export function numberStyle(random: Random, size: number): PickNumber {
  return random.pick(NUMBER_STYLES)(random, size);
}

/** One letter takes a share of the places, from a fair one to all, and a few or all of the rest fill the others. */
export function letterStyle(random: Random, alphabet: readonly bigint[], isPlain: boolean): PickNumber {
  const [common = 0n, ...rest] = random.shuffled(alphabet);
  const others = isPlain ? rest : rest.slice(0, random.pick([1, 2, rest.length]));
  const share = random.pick([1 / (others.length + 1), 0.6, 0.7, 0.8, 0.9, ...(isPlain ? [] : [0.75, 1])]);
  return () => (others.length === 0 || random.float() < share ? common : random.pick(others));
}
