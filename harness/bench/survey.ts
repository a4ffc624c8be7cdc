import type { Referee } from '../judge/referee.ts';
import type { TestCase } from '../model/problem.ts';
import type { OnProgress } from '../model/progress.ts';
import { peak, timeOf } from '../model/run-result.ts';
import type { Entrant } from './entrant.ts';

const MOST_CASES = 3;
/** A case counts as heavy if it takes this share of the heaviest one's time. */
const HEAVY_SHARE = 0.8;

/** Checks every entrant on every case, and returns the heaviest cases of those that pass them all. */
export async function survey(
  referee: Referee,
  entrants: readonly Entrant[],
  onProgress?: OnProgress,
): Promise<TestCase[]> {
  const { cases } = referee.problem;
  const surveyed: { testCase: TestCase; times: (number | null)[] }[] = [];
  for (const testCase of cases) {
    onProgress?.({ fraction: surveyed.length / cases.length, label: `checking ${testCase.name}` });
    const trial = await referee.open(testCase);
    const times = [];
    for (const entrant of entrants) {
      const judgement = await entrant.run({ name: testCase.name, trial });
      times.push(judgement ? timeOf(judgement) : null);
    }
    trial.close();
    surveyed.push({ testCase, times });
  }

  const weighed = surveyed
    .map(({ testCase, times }) => ({
      testCase,
      time: peak(times.filter((_, index) => !entrants[index]?.failure)) ?? 0,
    }))
    .sort((a, b) => b.time - a.time);
  const least = HEAVY_SHARE * (weighed[0]?.time ?? 0);
  return weighed.slice(0, MOST_CASES).flatMap(({ testCase, time }) => (time >= least ? testCase : []));
}
