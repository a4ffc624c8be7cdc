/**
 * Where most draws are invalid, new ones begin as a valid one did, and so have its sizes and its styles. Zest (Padhye et
 * al., 2019) changes the choices of a generator in a like way.
 */
import type { Random } from '../../model/random.ts';
import type { Order } from '../making/format-maker.ts';

const MOST_KEPT = 4096;
/** How many of a valid draw's random numbers are used again. Sizes and styles come from the first ones. */
const KEPT_NUMBERS = { least: 12, most: 40 };
const MOST_LOOKS = 50;

export class ValidDraws {
  readonly #draws: { order: Order; position: number; isValid: boolean }[] = [];
  /** A draw that has come before has little chance in it, and others like it would only repeat it. */
  readonly #texts = new Set<string>();

  /** `position` must not fall from one call to the next. */
  note(order: Order, position: number, text: string, isValid: boolean): void {
    const isPlain = 'sizing' in order && !order.fork;
    if (!isPlain || this.#draws.length >= MOST_KEPT || this.#texts.has(text)) return;
    this.#texts.add(text);
    this.#draws.push({ order, position, isValid });
  }

  /** An order like a valid one from before some position. It gives one as often as those draws were invalid. */
  forkFor(stream: number, random: Random, before: number): Order | undefined {
    const last = this.#draws.findLastIndex(({ position }) => position < before);
    for (let looks = 0; looks < MOST_LOOKS && last >= 0; looks++) {
      const { order, isValid } = this.#draws[random.int(0, last)] ?? {};
      if (!order || !isValid) continue;
      const length = random.int(KEPT_NUMBERS.least, KEPT_NUMBERS.most);
      return looks > 0 ? { ...order, stream, fork: { stream: order.stream, length } } : undefined;
    }
    return undefined;
  }
}
