import type { Random } from '../model/random.ts';
import { seededRandom } from '../stats/random.ts';
import type { Makers } from './makers.ts';
import { indexesIn, type Maker, type Plan, STREAMS } from './plan.ts';
import { sanitizesSmall } from './sanitized-share.ts';
import type { TrialSource } from './trial.ts';

export const TINY = 8;
const MANY = 500;

export interface SmallOptions {
  /** The makers, which take turns. */
  turns: readonly Maker[];
  largest: number;
  constants: readonly bigint[];
  /** Set for a guessed format. `isBeside` says that the problem has makers of its own too. */
  guess?: { isBeside: boolean } | undefined;
}

/** Most inputs stay tiny, since that is where bugs are cheapest to find. Once many have found none, more are middling. */
function sizeAt(index: number, random: Random): number {
  const roll = random.float() / (index < MANY ? 1 : 6);
  const most = Math.min(2 + Math.floor(Math.sqrt(index) * 1.5), roll < 0.001 ? 100 : roll < 0.05 ? 20 : TINY);
  return random.int(Math.ceil(most / 2), most);
}

export function smallInputs(makers: Makers, { turns, largest, constants, guess }: SmallOptions): TrialSource {
  function planAt(index: number): Plan {
    const stream = index + (guess?.isBeside ? STREAMS.guessed : STREAMS.small);
    const size = Math.min(largest, sizeAt(index, seededRandom(makers.seed, STREAMS.plans + stream)));
    const origin = `input ${index + 1}${guess?.isBeside ? ' of the guessed format' : ''}`;
    return {
      maker: turns[index % turns.length] ?? 'hook',
      stream,
      sizing: { size, mode: 'varied', constants },
      trial: { origin, index, isGuessed: guess !== undefined },
    };
  }

  return {
    count: turns.length > 0 ? Infinity : 0,
    async range(from, to, hasTime) {
      const all = await makers.make(indexesIn(from, to).map(planAt), hasTime);
      return all.flatMap((made, offset) => {
        if (!made) return [];
        made.skipsSanitizer = !sanitizesSmall(Math.floor((from + offset) / turns.length), made.input.text);
        return made;
      });
    },
  };
}
