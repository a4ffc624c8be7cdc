/** The inputs that test a solution's limits: the usual worst cases, and then shape after shape. */
import { measureOf } from '../../format/measure.ts';
import { describeRecipe, isFullRecipe, recipeAt, themesOf } from '../../format/shapes/recipes.ts';
import type { Recipe } from '../../format/shapes/style.ts';
import type { Format } from '../../model/format.ts';
import { seededRandom } from '../../util/stats/random.ts';
import type { Oracle } from '../evaluation.ts';
import type { Input } from '../input.ts';
import { type Makers, STREAMS } from '../making/makers.ts';
import type { OwnMaker } from '../making/own-makers.ts';
import { ACTIVITIES, FULL_SIZE } from '../policy.ts';
import type { Batches, Source, Turn } from '../source.ts';
import { madeAhead } from './made-ahead.ts';

/** Where there is a format too, the hook makes one input in this many. */
const HOOK_TURN = 4;

/** An input in some styles, with counts of up to `size`. */
interface Wish {
  recipe: Recipe;
  stream: number;
  origin: string;
  size?: number;
}

function placeOf(number: number): Pick<Wish, 'stream' | 'origin'> {
  return { stream: STREAMS.extreme + number, origin: `extreme input ${number + 1}` };
}

export class ExtremeInputs {
  readonly #makers: Makers;
  /** What the format's largest input measures, once it has been made. */
  #largestMeasure: number | undefined;

  constructor(makers: Makers) {
    this.#makers = makers;
  }

  /** The makers of the usual worst cases, in order. A number stands for a recipe of the format. */
  get #usual(): (OwnMaker | number)[] {
    const { format, hook, once } = this.#makers;
    const themes = format ? [...themesOf(format).keys()] : [];
    return [...themes.slice(0, 1), ...once, ...(hook ? [hook] : []), ...themes.slice(1)];
  }

  get usualCount(): number {
    return this.#usual.length;
  }

  #isFullSize(text: string): boolean {
    const { format } = this.#makers;
    if (!format || this.#largestMeasure === undefined) return false;
    return measureOf(format, text) >= FULL_SIZE * this.#largestMeasure;
  }

  /** An input for each wish, unless it meets a dead end. They are asked for together, as each call leaves this thread. */
  async shaped(format: Format, wishes: readonly Wish[], stop?: AbortSignal): Promise<(Input | undefined)[]> {
    const makers = this.#makers;
    const orders = wishes.map(({ recipe, stream, size = Infinity }) =>
      makers.orderOf(format, stream, { size: Math.min(size, makers.largest), mode: 'full', recipe }),
    );
    const { texts, isCut } = await makers.threads.large.ask({ orders }, stop);
    return wishes.map(({ recipe, origin, size = Infinity }, at) => {
      const text = texts[at];
      if (text === undefined) return undefined;
      if (size === Infinity && isFullRecipe(format, recipe)) {
        this.#largestMeasure ??= !isCut && makers.reachesBounds ? measureOf(format, text) : Infinity;
      }
      const shape = describeRecipe(format, recipe) || undefined;
      const facts = {
        origin,
        recipe,
        shape,
        isFullSize: this.#isFullSize(text),
        isGuessed: makers.isGuessed,
      };
      return { data: { text }, kind: 'extreme', validation: 'rules', ...facts };
    });
  }

  async #madeBy(maker: OwnMaker, number: number): Promise<Input> {
    const { stream, origin } = placeOf(number);
    const [text = ''] = await maker.make([{ stream, size: this.#makers.largest }]);
    const facts = { origin: origin + maker.signature, isFullSize: this.#isFullSize(text) };
    return { data: { text }, kind: 'extreme', validation: 'all', ...facts };
  }

  #makerAt(number: number): OwnMaker | number | undefined {
    const { format, hook } = this.#makers;
    const usual = this.#usual;
    const later = number - usual.length;
    if (later < 0) return usual[number];
    if (!format || (hook && later % HOOK_TURN === 0)) return hook;
    return themesOf(format).length + later - (hook ? Math.ceil(later / HOOK_TURN) : 0);
  }

  async inputsAt(numbers: readonly number[], stop?: AbortSignal): Promise<Input[]> {
    const { format, options } = this.#makers;
    const wishes = numbers.flatMap((number): Wish[] => {
      const [maker, place] = [this.#makerAt(number), placeOf(number)];
      if (!format || typeof maker !== 'number') return [];
      const random = seededRandom(options.seed, STREAMS.plans + place.stream);
      return [{ ...place, recipe: recipeAt(format, maker, random) }];
    });
    const shaped = (format ? await this.shaped(format, wishes, stop) : []).values();
    const inputs: (Input | undefined)[] = [];
    for (const number of numbers) {
      const maker = this.#makerAt(number);
      inputs.push(
        typeof maker === 'number' ? shaped.next().value : maker && (await this.#madeBy(maker, number)),
      );
    }
    return inputs.filter((input) => input !== undefined);
  }

  #batches(turn: Turn, oracle: Oracle, from: number, to: number): Batches {
    return madeAhead(turn, oracle, async (offsets) => {
      const numbers = offsets.map((offset) => from + offset).filter((number) => number < to);
      return numbers.length > 0 ? this.inputsAt(numbers, turn.budget.timeUp) : undefined;
    });
  }

  sources(oracle: Oracle, after?: Source): { worstCases: Source; others: Source } {
    const worstCases: Source = {
      activity: ACTIVITIES.worstCases,
      after,
      batches: (turn) => this.#batches(turn, oracle, 0, this.usualCount),
    };
    const others: Source = {
      activity: ACTIVITIES.extreme,
      after: worstCases,
      batches: (turn) => {
        const { format, hook } = this.#makers;
        return this.#batches(turn, oracle, this.usualCount, format || hook ? Infinity : 0);
      },
    };
    return { worstCases, others };
  }
}
