import type { Sizing } from '../format/dice.ts';
import type { Format } from '../model/format.ts';
import type { Helper } from '../model/problem.ts';
import type { Trial } from './trial.ts';

export type OwnMaker = 'hook' | Helper;
export type Maker = Format | OwnMaker;

/** How one input is to be made. */
export interface Plan {
  maker: Maker;
  /** Which of the seed's sequences it draws from. */
  stream: number;
  sizing: Sizing;
  trial: Omit<Trial, 'input'>;
}

/** Where the streams of each kind of input begin, so that no two share one. */
export const STREAMS = { small: 0, guessed: 2 ** 27, extreme: 2 ** 28, climbed: 2 ** 29, plans: 2 ** 30 };

/** The numbers from `from` up to `to`. */
export function indexesIn(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}
