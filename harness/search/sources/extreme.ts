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
import type { Source, Turn } from '../source.ts';
import { madeAhead } from './made-ahead.ts';

/** Where there is a format too, the hook makes one input in this many. */
const HOOK_TURN = 4;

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

  /** An input in some styles, with counts of up to `size`. */
  async shaped(
    format: Format,
    recipe: Recipe,
    { stream, origin, size = Infinity }: { stream: number; origin: string; size?: number },
    stop?: AbortSignal,
  ): Promise<Input | undefined> {
    const makers = this.#makers;
    const order = makers.orderOf(format, stream, {
      size: Math.min(size, makers.largest),
      mode: 'full',
      recipe,
    });
    const reply = await makers.threads.large.ask({ orders: [order] }, stop);
    const [text] = reply.texts;
    if (text === undefined) return undefined;
    if (isFullRecipe(format, recipe) && size === Infinity) {
      const isWhole = !reply.isCut && makers.reachesBounds;
      this.#largestMeasure ??= isWhole ? measureOf(format, text) : Infinity;
    }
    const shape = describeRecipe(format, recipe) || undefined;
    const facts = { origin, recipe, shape, isFullSize: this.#isFullSize(text), isGuessed: makers.isGuessed };
    return { data: { text }, kind: 'extreme', validation: 'rules', ...facts };
  }

  #makerAt(number: number): OwnMaker | number | undefined {
    const { format, hook } = this.#makers;
    const usual = this.#usual;
    const later = number - usual.length;
    if (later < 0) return usual[number];
    if (!format || (hook && later % HOOK_TURN === 0)) return hook;
    return themesOf(format).length + later - (hook ? Math.ceil(later / HOOK_TURN) : 0);
  }

  async at(number: number, stop?: AbortSignal): Promise<Input | undefined> {
    const { format, largest, options } = this.#makers;
    const [stream, origin] = [STREAMS.extreme + number, `extreme input ${number + 1}`];
    const maker = this.#makerAt(number);
    if (typeof maker === 'number') {
      const random = seededRandom(options.seed, STREAMS.plans + stream);
      return format && this.shaped(format, recipeAt(format, maker, random), { stream, origin }, stop);
    }
    if (!maker) return undefined;
    const [text = ''] = await maker.make([{ stream, size: largest }]);
    const facts = { origin: origin + maker.signature, isFullSize: this.#isFullSize(text) };
    return { data: { text }, kind: 'extreme', validation: 'all', ...facts };
  }

  #batches(turn: Turn, oracle: Oracle, from: number, to: number): ReturnType<Source['batches']> {
    return madeAhead(turn, oracle, async (offsets) => {
      const numbers = offsets.map((offset) => from + offset).filter((number) => number < to);
      const inputs: Input[] = [];
      for (const number of numbers) {
        inputs.push(...[(await this.at(number, turn.budget.timeUp)) ?? []].flat());
      }
      return numbers.length > 0 ? inputs : undefined;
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
