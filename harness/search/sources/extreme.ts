/** The inputs that test a solution's limits: the usual worst cases, and then shape after shape. */
import { measureOf } from '../../format/language/measure.ts';
import { describeRecipe, isFullRecipe, recipeAt, themesOf } from '../../format/make/shapes/recipes.ts';
import type { Recipe } from '../../format/make/shapes/style.ts';
import type { Format } from '../../model/format.ts';
import { seededRandom } from '../../util/stats/random.ts';
import type { Oracle } from '../evaluation.ts';
import { type Input, lengthOf, madeInput } from '../input.ts';
import { type Makers, STREAMS } from '../making/makers.ts';
import type { Affordability } from '../oracles/affordability.ts';
import type { OwnMaker } from '../making/own-makers.ts';
import { ACTIVITIES, FULL_SIZE, REACH, SHRINKING } from '../policy.ts';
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

  /** Those of the problem's own makers that give a usual worst case. They follow the format's first. */
  get #own(): OwnMaker[] {
    const { hook, once } = this.#makers;
    return hook ? [...once, hook] : [...once];
  }

  get usualCount(): number {
    const { format } = this.#makers;
    return this.#own.length + (format ? themesOf(format).length : 0);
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
      const facts = { recipe, shape, isFullSize: this.#isFullSize(text) };
      return madeInput(text, origin, { kind: 'extreme', ...facts });
    });
  }

  async #madeBy(maker: OwnMaker, number: number): Promise<Input> {
    const { stream, origin } = placeOf(number);
    const [text = ''] = await maker.make([{ stream, size: this.#makers.largest }]);
    const facts = { origin: origin + maker.signature, isFullSize: this.#isFullSize(text) };
    return { data: { text }, kind: 'extreme', validation: 'all', maker: 'generator', ...facts };
  }

  /** A number stands for a recipe of the format. */
  #makerAt(number: number): OwnMaker | number | undefined {
    const { format, hook } = this.#makers;
    const own = this.#own;
    if (!format) return own[number] ?? hook;
    if (number <= own.length) return own[number - 1] ?? 0;
    const later = hook ? number - this.usualCount : -1;
    if (later >= 0 && later % HOOK_TURN === 0) return hook;
    return number - own.length - Math.max(0, Math.ceil(later / HOOK_TURN));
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

  /** Shorter inputs in the shape of one that the format has made, the shortest first. */
  smallerTwins(input: Input, oracle: Oracle): Source | undefined {
    const { format, largest } = this.#makers;
    const { recipe, origin } = input;
    if (!format || !recipe) return undefined;
    const twinAt = async (size: number, stop: AbortSignal): Promise<Input | undefined> => {
      return (await this.shaped(format, [{ recipe, origin, size, stream: STREAMS.extreme }], stop))[0];
    };
    return {
      activity: ACTIVITIES.shrink,
      async *batches({ budget }) {
        for (
          let size = SHRINKING.twinGrowth;
          size < SHRINKING.nearlyHalf * largest;
          size *= SHRINKING.twinGrowth
        ) {
          const twin = await twinAt(size, budget.timeUp);
          if (twin && lengthOf(twin) < lengthOf(input)) yield { inputs: [twin], oracle };
        }
      },
    };
  }

  /** Ever larger inputs, until the reference misses one. That is far sooner learnt here than at full size. */
  growing(oracle: Oracle, affordability: Affordability, after?: Source): Source {
    const makers = this.#makers;
    const shaped = this.shaped.bind(this);
    return {
      activity: ACTIVITIES.reach,
      after,
      async *batches({ budget }) {
        const { format, largest } = makers;
        // The second theme is one test with random values.
        const recipe = format && themesOf(format).slice(0, 2).at(-1);
        if (!recipe || !affordability.hasAnswered) return;
        const most = Math.max(REACH.mostPart * largest, Math.min(REACH.first, REACH.firstPart * largest));
        for (let size = REACH.first; size <= most; size *= REACH.growth) {
          const wish = { recipe, size, stream: STREAMS.extreme, origin: `an input of size ${size}` };
          const [input] = await shaped(format, [wish], budget.timeUp);
          if (!input || !affordability.allows(input)) return;
          const [result] = yield { inputs: [{ ...input, isProbe: true }], oracle };
          if (result?.evaluation.kind === 'passed' && result.evaluation.answer === 'unaffordable') return;
        }
      },
    };
  }

  /** The usual worst cases, and the others that follow them. */
  sources(oracle: Oracle, after?: Source): { worstCases: Source; others: Source } {
    const between = (turn: Turn, from: number, to: number): Batches =>
      madeAhead(turn, oracle, async (offsets) => {
        const numbers = offsets.map((offset) => from + offset).filter((number) => number < to);
        const hasAny = numbers.some((number) => this.#makerAt(number) !== undefined);
        return hasAny ? this.inputsAt(numbers, turn.budget.timeUp) : undefined;
      });
    const usual = (turn: Turn): Batches => between(turn, 0, this.usualCount);
    const rest = (turn: Turn): Batches => between(turn, this.usualCount, Infinity);
    const worstCases = { activity: ACTIVITIES.worstCases, after, batches: usual };
    return { worstCases, others: { activity: ACTIVITIES.extreme, after: worstCases, batches: rest } };
  }
}
