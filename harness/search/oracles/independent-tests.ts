/** Tests that have nothing to do with each other get the same answers together, alone and in another order. */
import { readInput } from '../../format/read-input.ts';
import { type TestLoop, testsIn } from '../../format/tests.ts';
import type { TestCase } from '../../model/problem.ts';
import { textOf } from '../../util/text.ts';
import { renumbered } from '../../verdicts/compare/numbering.ts';
import type { Contestant } from '../evaluation.ts';
import { inlineText, lengthOf } from '../input.ts';
import { ACTIVITIES, INLINE_BYTES, SECOND_LOOK } from '../policy.ts';
import { inputOfCase } from '../sources/stored.ts';
import type { AreAlike, CrossCheck, Output, Plan, Run } from './cross-check.ts';

const MESSAGE = 'Its answers change when the tests are run one at a time.';
const HINT = 'Clear everything between tests, and read all of a test before leaving it early.';
const MOST_SAMPLES = 3;

/** What the tests have printed alone, as one output would have it. Nothing, if one of them has failed. */
function joined(alone: readonly Output[], together: string): string | undefined {
  if (!alone.every((output) => typeof output === 'string')) return undefined;
  return alone.map((output, at) => `${renumbered(output.trim(), at + 1, together)}\n`).join('');
}

export function independentTests(
  contestants: readonly Contestant[],
  loop: TestLoop,
  cases: readonly TestCase[],
  areAlike: AreAlike,
): CrossCheck {
  /** Whether a contestant answers the samples' tests alone as their answers do. It is left out if no sample has several. */
  const isBorneOut = new Map<Contestant, boolean>();

  /** The input of each test alone and of all in reverse, if the format allows those. */
  function split(text: string, mostTests: number): { alone: string[]; reversed: string } | undefined {
    const { tests = [], inputOf } = testsIn(loop, text) ?? {};
    if (!inputOf || tests.length < 2 || tests.length > mostTests) return undefined;
    const alone = tests.map((test) => inputOf([test]));
    const reversed = inputOf(tests.toReversed());
    const areLegal = [...alone, reversed].every((input) => typeof readInput(loop.format, input) === 'string');
    return areLegal ? { alone, reversed } : undefined;
  }

  const runsOf = (contestant: Contestant, texts: readonly string[]): Run[] =>
    texts.map((text) => ({ contestant, data: { text } }));

  function planOf(whole: Run, alone: readonly Run[]): Plan {
    const { contestant, data } = whole;
    return {
      runs: [whole, ...alone],
      objection([actual, ...outputs]) {
        const apart = typeof actual === 'string' ? joined(outputs, actual) : undefined;
        if (typeof actual !== 'string' || apart === undefined || areAlike(apart, actual)) return undefined;
        return {
          contestant,
          data,
          actual,
          ...(isBorneOut.has(contestant) ? { contradiction: 'tests' } : { suspicion: 'tests' }),
          message: MESSAGE,
          hint: HINT,
          answers: [
            ['together', actual],
            ['alone', apart],
          ],
        };
      },
    };
  }

  const trusting = (): Contestant[] => contestants.filter((one) => isBorneOut.get(one) !== false);
  return {
    activity: ACTIVITIES.tests,
    subject: 'tests together against alone',
    picks: (input) => lengthOf(input) <= INLINE_BYTES,
    async prepare(outputsOf) {
      const samples = cases.map(inputOfCase).flatMap(({ data, answer }) => {
        const parts = answer && 'text' in data && split(data.text, SECOND_LOOK.mostSampleTests);
        return parts ? { alone: parts.alone, answer: textOf(answer) } : [];
      });
      for (const { alone, answer } of samples.slice(0, MOST_SAMPLES)) {
        for (const contestant of trusting()) {
          const apart = joined(await outputsOf(runsOf(contestant, alone)), answer);
          isBorneOut.set(contestant, apart !== undefined && areAlike(answer, apart));
        }
      }
      return trusting().length > 0;
    },
    plans({ data }) {
      const parts = split(inlineText(data) ?? '', SECOND_LOOK.mostTests);
      if (!parts) return [];
      return trusting().flatMap((contestant) => {
        const alone = runsOf(contestant, parts.alone);
        const reversed = { contestant, data: { text: parts.reversed } };
        return [planOf({ contestant, data }, alone), planOf(reversed, alone.toReversed())];
      });
    },
  };
}
