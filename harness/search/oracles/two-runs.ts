/** Where there is one right answer, two runs of a program give the same. */
import type { Contestant } from '../evaluation.ts';
import { ACTIVITIES } from '../policy.ts';
import { isSquare } from '../sources/second-look.ts';
import type { AreAlike, CrossCheck, Plan } from './cross-check.ts';

const HINT =
  'Look for the order of a set or a hash table, random numbers, the clock, or memory that is not set.';

export function twoRuns(contestants: readonly Contestant[], areAlike: AreAlike): CrossCheck {
  return {
    activity: ACTIVITIES.runs,
    subject: 'that two runs give the same output',
    // The forks of one runner share their hashes and their addresses.
    needsProcesses: true,
    picks: (_, number) => isSquare(number),
    plans: ({ data }) =>
      contestants.map((contestant): Plan => ({
        runs: [
          { contestant, data },
          { contestant, data },
        ],
        objection([first, second]) {
          if (typeof first !== 'string' || typeof second !== 'string' || areAlike(first, second)) {
            return undefined;
          }
          return {
            contestant,
            contradiction: 'runs',
            message: 'Its answer changes from one run to the next.',
            hint: HINT,
            actual: first,
            answers: [
              ['run 1', first],
              ['run 2', second],
            ],
          };
        },
      })),
  };
}
