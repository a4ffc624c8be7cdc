import type { Random } from '../../model/random.ts';
import { constant } from '../../format/language/expression.ts';
import type { Sizing } from '../../format/make/dice.ts';
import { generate } from '../../format/make/generate.ts';
import { themesOf } from '../../format/make/shapes/recipes.ts';
import type { Layout, Quantity, Side } from '../input/layout.ts';
import { Values } from '../input/values.ts';
import { spellBound } from '../rules/bound.ts';
import { parseRule } from '../rules/registry.ts';
import type { Rule } from '../rules/rule.ts';
import { steerAll, valuesOf } from '../steer.ts';
import type { Ask } from './trace.ts';

/** Distinct values need this much room round a bound that is being tried. */
const ROOM = 12n;
const LARGE = 2000n;
/** How many random inputs are made for one question. A value may be in just one of many alternatives. */
const CHANCES = { value: 48, size: 4 };
const ENOUGH_INPUTS = { whole: 6, partial: 24 };
const SMALL_INPUTS = { count: 40, batch: 10, sizing: { size: 6, mode: 'varied' } } as const;
/** A share that is this many standard deviations short will hardly catch up. */
const DEVIATIONS = 1.5;
/** A bound that is being looked for at the deadline gets this much more. */
const GRACE_MS = 10_000;

/** Asks a validator what it makes of the inputs that some rules give. */
export class Prober {
  /** Set if the validator has a rule that the guess lacks. A value that it refuses may then be legal all the same. */
  isPartial = false;
  /** The ways to make an input that worked last. A large one is made only in these. */
  #workingWays: Sizing[] = [{ size: 1, mode: 'varied' }];
  #deadline = Infinity;
  readonly #layout: Layout;
  readonly #examples: readonly Values[];
  readonly #ask: Ask;
  readonly #random: Random;

  constructor(layout: Layout, examples: readonly Values[], ask: Ask, random: Random) {
    this.#layout = layout;
    this.#examples = examples;
    this.#ask = ask;
    this.#random = random;
  }

  /** Sets the time for the questions to come. */
  allow(ms: number): void {
    this.#deadline = performance.now() + ms;
  }

  get isLate(): boolean {
    return performance.now() > this.#deadline;
  }

  /** From now on nothing is allowed, so a bound that was being looked for is not to be trusted. */
  get isOverdue(): boolean {
    return performance.now() > this.#deadline + GRACE_MS;
  }

  formatOf(rules: readonly Rule[]) {
    const steered = steerAll(this.#layout, rules, this.#examples);
    return steered?.unkept.length === 0 ? steered.format : undefined;
  }

  inputsOf(rules: readonly Rule[], sizings: readonly Sizing[]): (string | undefined)[] {
    const format = this.formatOf(rules);
    return sizings
      .map((sizing) => format && generate(format, this.#random, sizing))
      .map((input) => (typeof input === 'string' ? input : undefined));
  }

  async legalAmong(inputs: readonly (string | undefined)[]): Promise<string[]> {
    const made = inputs.filter((input) => input !== undefined);
    const reasons = made.length > 0 ? await this.#ask(made) : [];
    return made.filter((_, at) => reasons[at] === undefined);
  }

  /** The share of small inputs that are legal. It is 0 if it is under `least`, which the first few often show, or if time is up. */
  async legalShare(rules: readonly Rule[], least = 0): Promise<number> {
    const { count, batch, sizing } = SMALL_INPUTS;
    if (this.isLate) return 0;
    const inputs = this.inputsOf(rules, Array<Sizing>(count).fill(sizing));
    let legal = 0;
    for (let tried = batch; tried <= count; tried += batch) {
      legal += (await this.legalAmong(inputs.slice(tried - batch, tried))).length;
      const luck = DEVIATIONS * Math.sqrt(tried * least * (1 - least));
      if (legal + luck < least * tried) return 0;
    }
    return legal / count < least ? 0 : legal / count;
  }

  /** Whether some input in which a quantity takes a value is legal. Each of `choices` is rules that leave room for the value. */
  async allows(choices: readonly Rule[][], quantity: Quantity, side: Side, value: bigint): Promise<boolean> {
    if (this.isOverdue) return false;
    const { isSize } = quantity;
    const pin = (low: bigint, high: bigint): Rule[] =>
      [spellBound(quantity, ['low'], constant(low)), spellBound(quantity, ['high'], constant(high))].map(
        (text) => parseRule(text, this.#layout),
      );
    const pins = [
      pin(value, value),
      ...(isSize ? [] : [side === 'high' ? pin(value - ROOM, value) : pin(value, value + ROOM)]),
    ];
    for (const pinned of pins) {
      const rules = choices.map((others) => [...others, ...pinned]).find((all) => this.formatOf(all));
      const format = rules && this.formatOf(rules);
      if (!rules || !format) continue;
      // Tiny inputs by each theme and by chance, since a rule that the guess lacks may refuse all but a few shapes.
      const themed = themesOf(format).map((recipe): Sizing => ({ size: 1, mode: 'full', recipe }));
      const all = [
        ...Array<Sizing>(isSize ? CHANCES.size : CHANCES.value).fill({ size: 1, mode: 'varied' }),
        ...themed,
      ];
      const ways = isSize && value > LARGE ? this.#workingWays.slice(0, this.isPartial ? 2 : 1) : all;
      const inputs = this.inputsOf(rules, ways);
      // A value in an alternative, or one of several in a range, may not have come up.
      const isThere = (input: string | undefined): boolean =>
        input !== undefined &&
        (isSize || valuesOf(quantity, [Values.of(this.#layout, input) ?? []].flat()).includes(value));
      const legal = await this.legalAmong(
        [...new Set(inputs.filter(isThere))].slice(0, ENOUGH_INPUTS[this.isPartial ? 'partial' : 'whole']),
      );
      if (legal.length === 0) continue;
      if (isSize && ways === all) {
        this.#workingWays = ways.filter((_, at) => legal.includes(inputs[at] ?? ''));
      }
      return true;
    }
    return false;
  }
}
