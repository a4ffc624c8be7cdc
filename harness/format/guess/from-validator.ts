import type { Format } from '../../model/format.ts';
import type { Random } from '../../model/random.ts';
import { max, min } from '../bounds.ts';
import type { Sizing } from '../dice.ts';
import { enclose } from '../expression.ts';
import { generate, largestSize } from '../generate.ts';
import { themesOf } from '../shapes/recipes.ts';
import { shapeOf } from '../shrink.ts';
import type { Draft } from './draft.ts';
import { type Field, seenBounds } from './field.ts';

/** Says of each input whether it is legal. */
export type Ask = (inputs: readonly string[]) => Promise<boolean[]>;

const FARTHEST = { value: 10n ** 19n, count: 2_000_000n };
/** Distinct values need this much room round a bound that is being tried. */
const ROOM = 12n;
const LARGE = 2000n;
/** How many random inputs are made for one question. A value may be in just one of many alternatives. */
const CHANCES = { value: 48, count: 4 };
const PROBED = 'Probed';
/** After this long no more bounds are asked about, and those that are left stay guesses. */
const MOST_MS = 20_000;
const SLOW_MS = 3000;

/** The furthest value that is legal, from one that is, going in `direction`. Bounds are round, so round values come first. */
async function furthest(
  from: bigint,
  direction: bigint,
  limit: bigint,
  isLegal: (value: bigint) => Promise<boolean>,
): Promise<bigint | undefined> {
  const holds = (value: bigint): Promise<boolean> => isLegal(value * direction);
  let good = from * direction;
  const powers = Array.from({ length: 20 }, (_, exponent) => 10n ** BigInt(exponent));
  const ladder = [...powers.toReversed().map((power) => -power), 0n, ...powers].filter(
    (value) => value > good && value < limit,
  );
  let bad: bigint | undefined;
  for (const value of [...ladder, limit]) {
    if (value <= good || !(await holds(value))) bad = value;
    if (bad !== undefined) break;
    good = value;
  }
  if (bad === undefined) return undefined;
  for (
    let step = 10n ** BigInt(String(bad - good).length - 1);
    step > 0n && (await holds(good + 1n));
    step /= 10n
  ) {
    for (const factor of [4n, 2n, 2n, 1n]) {
      const next: bigint = (good / step + factor) * step;
      if (next < bad && (await holds(next))) good = next;
      else bad = min(bad, next);
    }
    if (step === 1n) break;
  }
  return good * direction;
}

/** Changes a draft, one thing at a time, and asks a validator what it makes of the inputs. */
class Prober {
  /** Set if the validator has a rule that the draft lacks. A value that it refuses may then be legal all the same. */
  isPartial = false;
  #workingWays: Sizing[] = [{ size: 1, mode: 'varied' }];
  readonly #end = performance.now() + MOST_MS;
  /** For a field whose inputs have become slow to make, the most that is still tried. */
  readonly #slowValues = new Map<Field, bigint>();
  readonly #draft: Draft;
  readonly #ask: Ask;
  readonly #random: Random;

  constructor(draft: Draft, ask: Ask, random: Random) {
    this.#draft = draft;
    this.#ask = ask;
    this.#random = random;
  }

  /** Those of some ways to make an input that give a legal one, which `keep` keeps. With it, no input is asked about twice. */
  async #legal(
    sizings: readonly Sizing[],
    keep?: (format: Format, input: string) => boolean,
  ): Promise<Sizing[]> {
    const format = this.#draft.toFormat();
    const made = sizings
      .flatMap((sizing) => {
        const input = generate(format, this.#random, sizing);
        return typeof input === 'string' && keep?.(format, input) !== false ? { sizing, input } : [];
      })
      .filter(({ input }, index, all) => !keep || all.findIndex((other) => other.input === input) === index);
    const answers = made.length > 0 ? await this.#ask(made.map(({ input }) => input)) : [];
    return made.flatMap(({ sizing }, index) => (answers[index] ? sizing : []));
  }

  async legalShare(count: number, sizing: Sizing): Promise<number> {
    return (await this.#legal(Array<Sizing>(count).fill(sizing))).length / count;
  }

  /** Tiny inputs by chance and by each theme, since a rule that the draft lacks may refuse all but a few shapes. */
  #ways(chances: number): Sizing[] {
    const themed = themesOf(this.#draft.toFormat()).map((recipe): Sizing => ({
      size: 1,
      mode: 'full',
      recipe,
    }));
    return [...themed, ...Array<Sizing>(chances).fill({ size: 1, mode: 'varied' })];
  }

  /** Whether some input in which a field takes a value is legal. A large one is made only in ways that have just worked. */
  async #allows(field: Field, value: bigint, direction: bigint): Promise<boolean> {
    const { least, most, role, name, ceiling } = field;
    const isLarge = value > LARGE && (role !== 'value' || ceiling !== undefined);
    // A value in an alternative, or one of several in a range, may not have come up.
    const isThere = (format: Format, input: string): boolean =>
      role !== 'value' ||
      (shapeOf(format, input)?.atoms ?? []).some(
        (atom) => atom.value === value && 'name' in atom.node && atom.node.name === PROBED,
      );
    const pin = async (room: bigint): Promise<boolean> => {
      Object.assign(
        field,
        direction > 0n
          ? { least: max(least, value - room), most: value }
          : { least: value, most: min(most ?? value + room, value + room) },
      );
      if (!isLarge) {
        const legal = await this.#legal(
          this.#ways(role === 'value' ? CHANCES.value : CHANCES.count),
          isThere,
        );
        if (role !== 'value' && legal.length > 0) this.#workingWays = legal;
        return legal.length > 0;
      }
      if (value > (this.#slowValues.get(field) ?? value)) {
        this.isPartial = true;
        return false;
      }
      for (const sizing of this.#workingWays.slice(0, this.isPartial ? 2 : 1)) {
        const start = performance.now();
        const legal = await this.#legal([sizing], isThere);
        if (performance.now() - start > SLOW_MS) this.#slowValues.set(field, value + 1n);
        if (legal.length > 0) return true;
      }
      return false;
    };
    if (role === 'value') field.name = PROBED;
    const isLegal = (await pin(0n)) || (role === 'value' && (await pin(ROOM)));
    Object.assign(field, { least, most, name });
    return isLegal;
  }

  async findLow(field: Field): Promise<void> {
    const limit = field.role === 'value' ? FARTHEST.value : 0n;
    const found = await furthest(seenBounds(field).low, -1n, limit, (value) =>
      this.#allows(field, value, -1n),
    );
    field.least = found ?? (limit === 0n ? 0n : field.least);
    field.isSure.low = found !== undefined || limit === 0n;
  }

  async findHigh(field: Field): Promise<void> {
    if (performance.now() > this.#end) return;
    const limit = field.role === 'value' ? FARTHEST.value : FARTHEST.count;
    const ceiling = field.ceiling && enclose(field.ceiling, this.#draft.boundsOf).high;
    const found = await furthest(seenBounds(field).high, 1n, ceiling ?? limit, (value) =>
      this.#allows(field, value, 1n),
    );
    if (found !== undefined || ceiling !== undefined) field.most = found;
    field.isSure.high = (found !== undefined || ceiling !== undefined) && !this.isPartial;
  }

  /** Keeps a change unless it makes fewer inputs legal. */
  async tryChange<T extends object>(target: T, change: Partial<T>, share: number): Promise<void> {
    const before = { ...target };
    Object.assign(target, change);
    if ((await this.legalShare(40, { size: 6, mode: 'varied' })) < share) Object.assign(target, before);
  }
}

/** Finds a draft's true bounds, and drops the traits of the samples that the validator does not ask for. */
export async function applyValidator(draft: Draft, ask: Ask, random: Random): Promise<void> {
  const prober = new Prober(draft, ask, random);
  const fields = draft.fields.filter(({ role }) => role !== 'vertex');
  const [values, sizes] = [
    fields.filter(({ role }) => role === 'value'),
    fields.filter(({ role }) => role !== 'value'),
  ];
  for (const field of sizes) field.least = seenBounds(field).low;
  const share = await prober.legalShare(40, { size: 6, mode: 'varied' });
  if (share === 0) return;

  const least = share === 1 ? 1 : share - 0.1;
  prober.isPartial = share < 1;
  for (const field of sizes) await prober.findLow(field);
  // With a count of 0, the value that is being tried would not be in the input.
  const mayBeEmpty = sizes.filter((field) => field.least === 0n);
  for (const field of mayBeEmpty) field.least = 1n;
  for (const field of fields) {
    const { high } = seenBounds(field);
    if (field.floor) await prober.tryChange(field, { floor: undefined }, least);
    if (field.ceiling) {
      await prober.tryChange(field, { ceiling: undefined, most: max(high, field.most ?? high) }, least);
    }
  }
  for (const trait of draft.traits.filter(({ isOn }) => isOn)) {
    await prober.tryChange(trait, { isOn: false }, least);
  }
  for (const field of values) await prober.findLow(field);
  for (const field of values.filter(({ ceiling }) => !ceiling)) await prober.findHigh(field);
  // A count that is not stated is often one of whole tests, which are the slowest to try.
  const quickFirst = sizes.toSorted((a, b) => Number(a.role === 'length') - Number(b.role === 'length'));
  for (const field of [...quickFirst, ...values.filter(({ ceiling }) => ceiling)]) {
    await prober.findHigh(field);
  }

  for (const field of mayBeEmpty) field.least = 0n;

  // Counts that are each legal at their largest may still have a limit on their sum.
  const fullShare = (): Promise<number> =>
    prober.legalShare(1, { size: largestSize(draft.toFormat()), mode: 'full' });
  for (const field of sizes.filter(
    ({ role, seen }, index) => role === 'count' && index > 0 && seen.length > 1,
  )) {
    if (prober.isPartial || (await fullShare()) > 0) break;
    draft.sums.set(field, draft.boundsOf(field.id).high);
    if ((await fullShare()) === 0) draft.sums.delete(field);
  }
}
