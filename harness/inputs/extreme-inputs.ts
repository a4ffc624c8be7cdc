import { forecastOf } from '../format/forecast.ts';
import { describeRecipe, isFullRecipe, recipeAt, themesOf } from '../format/shapes/recipes.ts';
import type { Recipe } from '../format/shapes/style.ts';
import type { Format } from '../model/format.ts';
import type { Helper } from '../model/problem.ts';
import { hash } from '../process/cache.ts';
import { seededRandom } from '../stats/random.ts';
import type { Made, Makers } from './makers.ts';
import { indexesIn, type Plan, STREAMS } from './plan.ts';
import { sanitizesExtreme } from './sanitized-share.ts';
import type { TrialSource } from './trial.ts';

/** Where there is a format too, the hook makes one input in this many. */
const HOOK_TURN = 4;
const MOST_REMEMBERED = 10_000;

export interface ExtremeOptions {
  format: Format | undefined;
  isGuessed: boolean;
  hasHook: boolean;
  /** Programs that print one input each. */
  once: readonly Helper[];
  largest: number;
  constants: readonly bigint[];
}

/** The plan of an input that a recipe shapes. */
export function shapedPlan(
  format: Format,
  recipe: Recipe,
  { largest, constants, isGuessed }: Pick<ExtremeOptions, 'largest' | 'constants' | 'isGuessed'>,
  { stream, origin }: { stream: number; origin: string },
): Plan {
  const isFullSize = largest >= forecastOf(format).largest && isFullRecipe(format, recipe);
  const shape = describeRecipe(format, recipe) || undefined;
  return {
    maker: format,
    stream,
    sizing: { size: largest, mode: 'full', recipe, constants },
    trial: { origin, recipe, shape, isExtreme: true, isFullSize, isGuessed },
  };
}

/** The inputs that test a solution's limits: what the problem's own programs print once, and then shape after shape. */
export function extremeInputs(makers: Makers, options: ExtremeOptions): TrialSource {
  const { format, hasHook, once, largest } = options;
  const firstIndexes = new Map<string, number>();

  function planAt(index: number): Plan {
    const [stream, origin, turn] = [
      STREAMS.extreme + index,
      `extreme input ${index + 1}`,
      index - once.length,
    ];
    if (turn < 0 || !format || (hasHook && turn % HOOK_TURN === HOOK_TURN - 1)) {
      const isFullSize = turn >= 0 && format !== undefined && largest >= forecastOf(format).largest;
      const trial = { origin, isExtreme: true, isFullSize };
      return { maker: once[index] ?? 'hook', stream, sizing: { size: largest, mode: 'full' }, trial };
    }
    const number = hasHook ? turn - Math.floor(turn / HOOK_TURN) : turn;
    const recipe = recipeAt(format, number, seededRandom(makers.seed, STREAMS.plans + stream));
    return shapedPlan(format, recipe, options, { stream, origin });
  }

  /** Two recipes often come to the same text, which would only cost time. */
  function isRepeat({ input: { text } }: Made, index: number): boolean {
    const digest = hash(text);
    if (firstIndexes.size < MOST_REMEMBERED && !firstIndexes.has(digest)) firstIndexes.set(digest, index);
    return (firstIndexes.get(digest) ?? index) < index;
  }

  const themes = format ? themesOf(format).length : 0;
  return {
    planned: once.length + themes + (hasHook ? Math.floor(themes / (HOOK_TURN - 1)) : 0),
    count: format || hasHook ? Infinity : once.length,
    isCostly: true,
    async range(from, to, hasTime) {
      const all = await makers.make(indexesIn(from, to).map(planAt), hasTime);
      return all.flatMap((made, offset) => {
        if (!made || (made.invalidReason === undefined && isRepeat(made, from + offset))) return [];
        const index = from + offset;
        return { ...made, index, skipsSanitizer: !sanitizesExtreme(index - once.length, made.input.text) };
      });
    },
  };
}
