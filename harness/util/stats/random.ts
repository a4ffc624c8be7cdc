import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { shuffle } from 'simple-statistics';
import type { Random } from '../../model/random.ts';

/** Neighbouring seeds would start alike, so their bits are mixed first (MurmurHash3's finaliser). */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

type Generator = ReturnType<typeof xoroshiro128plus>;

function generatorOf(seed: number, stream: number): Generator {
  const generator = xoroshiro128plus(mix(mix(mix(Math.floor(seed / 2 ** 32)) ^ seed) + stream));
  generator.next();
  return generator;
}

/** Each `stream` of a seed is a sequence of its own. */
export function seededRandom(seed: number, stream = 0): Random {
  return randomOf(generatorOf(seed, stream));
}

/** Takes its first few numbers from another stream, and the rest from its own. */
export function forkedRandom(seed: number, stream: number, from: { stream: number; length: number }): Random {
  const [first, own] = [generatorOf(seed, from.stream), generatorOf(seed, stream)];
  let left = from.length;
  return randomOf({ next: () => (left-- > 0 ? first : own).next() } as Generator);
}

function randomOf(generator: Generator): Random {
  const int = (least: number, most: number): number => uniformInt(generator, least, most);
  return {
    float: () => uniformFloat64(generator),
    int,
    bigint: (least, most) => uniformBigInt(generator, least, most),
    pick: <T>(items: readonly T[]) => items[int(0, items.length - 1)] as T,
    shuffled: (items) => shuffle([...items], () => uniformFloat64(generator)),
  };
}
