import { hash } from '../process/cache.ts';
import { getOrAdd } from '../util/memoize.ts';
import { displayPath } from '../util/paths.ts';
import { plural } from '../util/units.ts';
import type { OwnMaker, Plan } from './plan.ts';

/** This many equal inputs, and no other, are no accident. */
const ENOUGH_REPEATS = 5;

/** Watches generator programs and the hook for the two faults that would make a search worth less than it seems. */
export class MakerHabits {
  readonly #seen = new Map<OwnMaker, { plan: Plan; digest: string; repeats: number }>();

  note(maker: OwnMaker, plan: Plan, text: string): void {
    const seen = getOrAdd(this.#seen, maker, () => ({ plan, digest: hash(text), repeats: 0 }));
    if (seen.repeats >= 0) seen.repeats = hash(text) === seen.digest ? seen.repeats + 1 : -1;
  }

  /** `makeAgain` gives the input of a plan once more. */
  async warnings(makeAgain: (maker: OwnMaker, plan: Plan) => Promise<string | undefined>): Promise<string[]> {
    const each = [...this.#seen].map(async ([maker, { plan, digest, repeats }]) => {
      if (maker !== 'hook' && maker.once) return [];
      const name = maker === 'hook' ? 'The generate hook' : displayPath(maker.path);
      const cure = maker === 'hook' ? 'Draw from its "random".' : 'Seed it with its first argument.';
      if (repeats >= ENOUGH_REPEATS) return `${name} made the same input ${plural(repeats, 'time')}. ${cure}`;
      const isRepeatable = hash((await makeAgain(maker, plan)) ?? '') === digest;
      return isRepeatable ? [] : `${name} ignores its seed, so --seed will not repeat this search. ${cure}`;
    });
    return (await Promise.all(each)).flat();
  }
}
