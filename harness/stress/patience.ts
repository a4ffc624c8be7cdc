import type { Trial } from '../inputs/trial.ts';
import type { Verdict } from '../model/verdict.ts';
import { KB } from '../util/units.ts';
import { isOverLimit } from './subject.ts';

/** An input this long is as hard for a brute force as an extreme one. */
const LARGE_BYTES = KB;
const LEAST_MS = 1500;
const SHARE_OF_TIME = 0.15;

/** Says how long the reference is waited for, so that a brute force answers the inputs that it can and holds up no others. */
export class Patience {
  readonly #mostMs: number;
  /** The least that an answer has taken. */
  #quickestMs: number | undefined;
  /** How many large inputs in a row it has not answered, and whether it has ever failed a small one. */
  #largeMisses = 0;
  #hasMissedSmall = false;

  /** `time` is that of the whole search. */
  constructor(time: number) {
    this.#mostMs = Math.max(LEAST_MS, time === Infinity ? 0 : SHARE_OF_TIME * time);
  }

  static #isLarge({ isExtreme, input }: Trial): boolean {
    return isExtreme === true || ('text' in input && input.text.length > LARGE_BYTES);
  }

  /** 0 means that it is not asked. Infinity means that its limits hold, and that a failure is the reference's own. */
  allowedMs(trial: Trial): number {
    const isLarge = Patience.#isLarge(trial);
    if (trial.isStored || (!isLarge && this.#quickestMs === undefined)) return Infinity;
    const share = isLarge ? [1, 1 / 3][this.#largeMisses] : this.#hasMissedSmall ? 1 / 5 : 1;
    return share === undefined ? 0 : 2 * (this.#quickestMs ?? 0) + share * this.#mostMs;
  }

  /** A brute force may crash on a large input too, by running out of stack or of array. */
  excuses(trial: Trial, verdict: Verdict): boolean {
    if (this.allowedMs(trial) === Infinity) return false;
    return isOverLimit(verdict) || (verdict === 'RE' && trial.isExtreme === true && !trial.isGuessed);
  }

  noteAnswer(trial: Trial, timeMs: number): void {
    this.#quickestMs = Math.min(timeMs, this.#quickestMs ?? Infinity);
    if (Patience.#isLarge(trial) && this.#largeMisses === 1) this.#largeMisses = 0;
  }

  noteMiss(trial: Trial): void {
    if (Patience.#isLarge(trial)) this.#largeMisses++;
    else this.#hasMissedSmall = true;
  }
}
