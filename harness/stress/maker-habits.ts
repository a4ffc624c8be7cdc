import { hash } from '../process/cache.ts';
import { getOrAdd } from '../util/memoize.ts';
import { displayPath } from '../util/paths.ts';
import { plural } from '../util/units.ts';
import type { Maker } from './input-plan.ts';

/** This many equal inputs, and no other, are no accident. */
const ENOUGH_REPEATS = 5;

type OwnMaker = Exclude<Maker, 'format'>;

/** Watches generator programs and the hook for the two faults that would make a search worth less than it seems. */
export class MakerHabits {
  readonly #seen = new Map<OwnMaker, { index: number; digest: string; repeats: number }>();

  note(maker: OwnMaker, index: number, text: string): void {
    const seen = getOrAdd(this.#seen, maker, () => ({ index, digest: hash(text), repeats: 0 }));
    if (seen.repeats >= 0) seen.repeats = hash(text) === seen.digest ? seen.repeats + 1 : -1;
  }

  /** `makeAgain` gives the input of a number once more. */
  async warnings(
    makeAgain: (maker: OwnMaker, index: number) => Promise<string | undefined>,
  ): Promise<string[]> {
    const each = [...this.#seen].map(async ([maker, { index, digest, repeats }]) => {
      if (maker !== 'hook' && maker.once) return [];
      const name = maker === 'hook' ? 'The generate hook' : displayPath(maker.path);
      const cure = maker === 'hook' ? 'Draw from its "random".' : 'Seed it with its first argument.';
      if (repeats >= ENOUGH_REPEATS) return `${name} made the same input ${plural(repeats, 'time')}. ${cure}`;
      const isRepeatable = hash((await makeAgain(maker, index)) ?? '') === digest;
      return isRepeatable ? [] : `${name} ignores its seed, so --seed will not repeat this search. ${cure}`;
    });
    return (await Promise.all(each)).flat();
  }
}
