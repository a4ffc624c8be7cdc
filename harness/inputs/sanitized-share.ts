import { KB } from '../util/units.ts';

/** A sanitized program takes as long to start as twenty plain ones, which matters little on an input this long. */
const LONG = { small: 4 * KB, extreme: 64 * KB };

function isSquare(number: number): boolean {
  return Number.isInteger(Math.sqrt(number));
}

/** Whether the small input of some turn runs under the sanitizer too. Short ones do ever more rarely. */
export function sanitizesSmall(turn: number, { length }: string): boolean {
  return length > LONG.small ? turn % 3 === 0 : isSquare(turn);
}

/** The same for an extreme input. The first few all do. */
export function sanitizesExtreme(turn: number, { length }: string): boolean {
  return length > LONG.extreme ? turn < 2 || turn % 5 === 4 : turn < 64 || isSquare(turn);
}
