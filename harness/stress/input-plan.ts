import type { Sizing } from '../format/dice.ts';
import type { Helper } from '../model/problem.ts';
import type { Random } from '../model/random.ts';
import { seededRandom } from '../stats/random.ts';

/** Input number 20·k³ is of full size: early enough to matter, and ever more rarely, as each is costly. */
export const FULL_SIZE_SPACING = 20;
export const TINY = 8;

export type Maker = 'format' | 'hook' | Helper;

export interface Schedule {
  seed: number;
  largest: number;
  /** Programs that print one input each, and the makers that then take turns. */
  once: readonly Helper[];
  turns: readonly Maker[];
}

/** How one input is to be made. */
export interface Plan {
  maker: Maker;
  /** Which of the seed's sequences `random` is. */
  stream: number;
  random: Random;
  sizing: Sizing;
  isFullSize: boolean;
}

/** Most inputs stay tiny, since that is where bugs are cheapest to find. */
function sizeAt(index: number, random: Random): number {
  const roll = random.float();
  const most = Math.min(2 + Math.floor(Math.sqrt(index) * 1.5), roll < 0.95 ? TINY : roll < 0.999 ? 20 : 100);
  return random.int(Math.ceil(most / 2), most);
}

/** A plan depends on the seed and the input's number alone, so any runners and any number of jobs agree. */
export function planInput({ seed, largest, once, turns }: Schedule, index: number, attempt: number): Plan {
  const stream = index + attempt * 2 ** 26;
  const random = seededRandom(seed, stream);
  const maker = once[index] ?? turns[index % turns.length] ?? 'format';
  const step = Math.round(Math.cbrt(index / FULL_SIZE_SPACING));
  // A program cannot be told a size. Of the others, the hook makes every other input of full size.
  const sized = turns.filter((turn) => typeof turn === 'string');
  const fullMaker = step % 2 === 0 ? sized.at(-1) : sized[0];
  if (!fullMaker || once[index] || step === 0 || index !== FULL_SIZE_SPACING * step ** 3) {
    const size = Math.min(largest, sizeAt(index, random));
    return { maker, stream, random, sizing: { size, mode: 'varied' }, isFullSize: false };
  }
  // Every third is only large, with counts that may be well short of their bounds.
  const isFullSize = step % 3 !== 0;
  return {
    maker: fullMaker,
    stream,
    random,
    sizing: { size: largest, mode: isFullSize ? 'full' : 'varied' },
    isFullSize,
  };
}
