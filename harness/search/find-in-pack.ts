/** The search for the few tests of a failing pack that matter. Taking thousands of them apart value by value would be slow. */
import { Budget } from './budget.ts';
import type { Engine } from './engine.ts';
import { type Evaluation, type Finding, isOverLimit, type Oracle, type Undecided } from './evaluation.ts';
import { madeInput, validated } from './input.ts';
import { ACTIVITIES, SHRINKING } from './policy.ts';
import type { Source } from './source.ts';
import { type Pack, stretchesOf } from './sources/packs.ts';
import { failsAs } from './sources/shrinking.ts';
import { listedInputs } from './sources/stored.ts';

/** Most failures are of one test, or of two in a row. Any two lie in two of the quarters, and any few leave out an eighth. */
function* selectionsOf(tests: readonly string[]): Generator<string[][]> {
  yield stretchesOf(tests, 16);
  const quarters = stretchesOf(tests, 4);
  yield quarters.flatMap((first, at) => quarters.slice(at + 1).map((second) => [...first, ...second]));
  const eighths = stretchesOf(tests, 8);
  yield eighths.map((_, at) => eighths.toSpliced(at, 1).flat());
}

function seemsAlike(original: Finding, evaluation: Evaluation): boolean {
  if (evaluation.kind === 'failed') return failsAs(original, evaluation.finding);
  const [suspect] = evaluation.kind === 'undecided' ? evaluation.suspects : [];
  const { verdict } = original.judgement;
  if (suspect?.contestant !== original.contestant) return false;
  return isOverLimit(verdict) ? suspect.isSlow === true : suspect.verdict === verdict;
}

/** Runners find the tests, and a real process has the last word. If only all of them together take too long, all stay. */
export async function findInPack(
  engine: Engine,
  oracle: Oracle,
  original: Finding,
  pack: Pack,
): Promise<Finding> {
  let best = { tests: pack.tests, input: original.input };
  const endsAt = (evaluation: Evaluation): boolean => seemsAlike(original, evaluation);
  const confirms = ({ why }: Undecided): boolean => why === 'unseen';
  const source: Source = {
    activity: ACTIVITIES.shrink,
    async *batches() {
      for (let before; before !== best;) {
        before = best;
        for (const selections of selectionsOf(best.tests)) {
          const candidates = selections.flatMap((tests) => {
            const text = tests.length < best.tests.length ? pack.packing.inputOf(tests) : undefined;
            return text === undefined ? [] : { tests, input: madeInput(text, original.input.origin) };
          });
          const inputs = candidates.map(({ input }) => input);
          const last = (yield { inputs, oracle, endsAt, confirms }).at(-1);
          if (!last || !endsAt(last.evaluation)) continue;
          best = candidates[inputs.indexOf(last.input)] ?? best;
          break;
        }
      }
    },
  };
  for await (const _ of engine.search([source], new Budget({ ms: SHRINKING.leastMs })));
  if (best.input === original.input) return original;
  const real = await engine.untilFailure([listedInputs([validated(best.input)], oracle)]);
  return real && failsAs(original, real) ? real : original;
}
