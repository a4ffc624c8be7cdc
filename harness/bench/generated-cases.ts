import { bytesOf } from '../compare/bytes.ts';
import { largestSize } from '../format/generate.ts';
import { isFullRecipe } from '../format/shapes/recipes.ts';
import { extremeInputs } from '../inputs/extreme-inputs.ts';
import { Makers } from '../inputs/makers.ts';
import type { Trial } from '../inputs/trial.ts';
import { withCase } from '../judge/prepared-case.ts';
import type { TestCase } from '../model/problem.ts';
import type { ProblemContext } from '../problem/context.ts';
import { KB } from '../util/units.ts';

/** Cases no longer than this say little of a solution's speed. */
const TINY_BYTES = KB;
const WANTED = 4;
const MOST_TRIED = 18;
/** The same at every run, so that two runs time the same inputs. */
const SEED = 1;

/** Full-size inputs of a few shapes, for a problem that has a format and only tiny cases. */
export async function fullSizeCases(context: ProblemContext, maxSize = Infinity): Promise<TestCase[]> {
  const { format, cases } = context.problem;
  if (!format || cases.some(({ input }) => bytesOf(input).size > TINY_BYTES)) return [];
  const largest = Math.min(maxSize, largestSize(format));
  const options = { format, largest, isGuessed: false, hasHook: false, once: [], constants: [] };
  const source = extremeInputs(new Makers(context, SEED), options);
  const trials: Trial[] = [];
  for (let index = 0; index < MOST_TRIED && trials.length < WANTED; index++) {
    const made = await source.range(index, index + 1, () => true);
    trials.push(
      ...made.filter(
        ({ invalidReason, recipe = [] }) => invalidReason === undefined && isFullRecipe(format, recipe),
      ),
    );
  }
  return trials.map(({ input, shape }, index) => ({ name: `generated-${index + 1}`, input, shape }));
}

/** The context as it is or, if the reference cannot answer these cases, without one. */
export async function unlessTooMuchForReference(
  context: ProblemContext,
  cases: readonly TestCase[],
): Promise<ProblemContext> {
  for (const testCase of cases) {
    const hasFailed = await withCase(context, testCase, async ({ referenceFailure }) => !!referenceFailure);
    if (hasFailed) return { ...context, problem: { ...context.problem, reference: undefined } };
  }
  return context;
}
