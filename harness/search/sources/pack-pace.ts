/** How many tests a pack has, and how large they are. Both grow for as long as packs are legal and quickly answered. */
import { PATIENCE_MS } from '../../programs/runners/runner.ts';
import type { Oracle } from '../evaluation.ts';
import { ALL_BITS } from '../making/new-tests.ts';

/** The counts in a test are first small. They pass the usual size only when the smaller tests are used up. */
const SIZE = { first: 4, usual: 8 };
export const MOST_SIZE = 12;
const BITS = { first: 4, step: 7 };
/** With fewer tests than `least`, a pack compares no more than the other small inputs do. */
const COUNT = { least: 4, first: 16, most: 8000, growth: 4, waryGrowth: 1.25 };
/** Once it has grown, a pack should take no longer than this, or a runner might stop it. */
const MOST_MS = PATIENCE_MS / 2;
/** Packs shrink when more than this part of them is refused. */
const MOST_REFUSED = 1 / 3;
/** Tests grow when less than `few` of those drawn are new, and are used up at `none`. */
const NEW = { few: 0.4, none: 0.02 };

export class Pace {
  count: number;
  size = SIZE.first;
  bits = BITS.first;
  /** Set once packs are refused so often that it pays to have each test validated alone. */
  asksValidators = false;
  isUsedUp = false;
  readonly #least: number;
  #most: number;
  #growth = COUNT.growth;
  /** Set once a program has been too slow, after which tests grow no more. */
  #hasBeenSlow = false;
  #lastPackMs = 0;

  /** The format allows from `least` to `most` tests. */
  constructor(least: number, most: number) {
    this.#least = least;
    this.#most = Math.min(most, COUNT.most);
    this.count = this.#within(COUNT.first);
  }

  #within(count: number): number {
    return Math.min(this.#most, Math.max(this.#least, Math.ceil(count)));
  }

  get isWorthwhile(): boolean {
    return this.count >= Math.max(COUNT.least, this.#least);
  }

  #growTests(mostSize: number): boolean {
    if (this.#hasBeenSlow || (this.size >= mostSize && this.bits >= ALL_BITS)) return false;
    if (this.size < mostSize) this.size++;
    this.bits = Math.min(ALL_BITS, this.bits + BITS.step);
    return true;
  }

  noteDrawn(drawn: number, fresh: number): void {
    const hasGrown = fresh < NEW.few * drawn && this.#growTests(MOST_SIZE);
    this.isUsedUp = !hasGrown && fresh < NEW.none * drawn;
  }

  /** `refused` is the part of a turn's packs that a validator or the reference has refused. */
  noteTurn(refused: number): void {
    if (refused > 0) this.#growth = COUNT.waryGrowth;
    if (refused > MOST_REFUSED) this.count = this.#within(this.count / 2);
    if (refused > MOST_REFUSED && this.count < COUNT.first && !this.asksValidators) {
      this.asksValidators = true;
      this.count = this.#within(COUNT.first);
    }
    const room = MOST_MS / this.#lastPackMs;
    if (refused > 0 || room <= 1) return;
    this.count = this.#within(this.count * Math.min(this.#growth, room));
    if (room > 2) this.#growTests(SIZE.usual);
  }

  /** A limit on a sum or on the length has let only this many tests into a pack. */
  noteTooMany(count: number): void {
    this.#growth = COUNT.waryGrowth;
    this.count = this.#within(Math.max(count, COUNT.least));
  }

  /** The fault may be that of the count, of the sizes or of the values, so all of them fall. */
  noteUnanswered(count: number): void {
    this.#noteSlow(count);
    this.size = Math.max(2, this.size - 2);
    this.bits = Math.max(2, this.bits >> 1);
  }

  #noteSlow(count: number): void {
    this.#hasBeenSlow = true;
    this.#most = Math.min(this.#most, count >> 1);
    this.count = this.#within(this.count);
  }

  /** The same oracle, which tells this how quickly packs run. A counted search takes no heed of the clock. */
  timing(oracle: Oracle, isCounted: boolean): Oracle {
    return {
      ...oracle,
      screen: async (inputs, stops) => {
        const start = performance.now();
        const screened = (await oracle.screen?.(inputs, stops)) ?? [];
        if (!isCounted) this.#lastPackMs = (performance.now() - start) / inputs.length;
        const isSlow = screened.some((one) => one.kind === 'undecided' && one.why === 'slow');
        if (isSlow) this.#noteSlow(this.count);
        return screened;
      },
    };
  }
}
