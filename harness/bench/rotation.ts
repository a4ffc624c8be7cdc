import os from 'node:os';
import type { Referee } from '../judge/referee.ts';
import type { Sample } from '../model/bench-result.ts';
import type { OnProgress } from '../model/progress.ts';
import { LEAST_ROUNDS } from '../stats/paired-ratio.ts';
import { seededRandom } from '../stats/random.ts';
import { Entrant, type NamedTrial } from './entrant.ts';

const NO_INPUT: NamedTrial = { name: '', trial: { input: os.devNull, expected: undefined, close: () => {} } };

/** No ratio needs the empty programs, so once they have a few samples they leave most rounds to the comparison. */
function timesEmpties(round: number): boolean {
  return round < 8 || round % 5 === 0;
}

export interface RotationOptions {
  /** On the clock of `performance.now()`. */
  deadline: number;
  signal?: AbortSignal | undefined;
  onProgress?: OnProgress | undefined;
}

export async function emptyPrograms(referee: Referee, entrants: readonly Entrant[]): Promise<Entrant[]> {
  const languages = new Set(entrants.filter(({ failure }) => !failure).map(({ language }) => language));
  const empties = await Promise.all([...languages].map((language) => Entrant.empty(referee, language)));
  return empties.filter((empty) => empty !== undefined);
}

/**
 * Times every entrant on every trial, one process at a time, round after round. The entrants run back to back on a
 * trial, in a new random order each time, so that neither drift nor a place in the order favours one. The first round
 * is a warm-up, and a round cut short by the signal is dropped. Returns the number of rounds that count.
 */
export async function rotate(
  entrants: readonly Entrant[],
  empties: readonly Entrant[],
  trials: readonly NamedTrial[],
  { deadline, signal, onProgress }: RotationOptions,
): Promise<number> {
  const random = seededRandom(Date.now());
  const start = performance.now();
  const blocksOf = (round: number) => [
    ...trials.map((trial) => ({ trial, runners: entrants })),
    { trial: NO_INPUT, runners: timesEmpties(round) ? empties : [] },
  ];
  const isWanted = (round: number): boolean =>
    entrants.some(({ failure }) => !failure) && (round < LEAST_ROUNDS || performance.now() < deadline);

  let round = -1;
  try {
    for (; isWanted(round); round++) {
      const taken: [Entrant, Sample][] = [];
      for (const { trial, runners } of random.shuffled(blocksOf(round))) {
        for (const entrant of random.shuffled(runners)) {
          const { wallMs = null, cpuMs = null, memoryKb = null } = (await entrant.run(trial)) ?? {};
          if (wallMs !== null && round >= 0) {
            taken.push([entrant, { round, case: trial.name, wallMs, cpuMs, memoryKb }]);
          }
        }
      }
      for (const [entrant, sample] of taken) entrant.samples.push(sample);
      const fraction = Math.min(
        (performance.now() - start) / Math.max(1, deadline - start),
        (round + 1) / LEAST_ROUNDS,
      );
      onProgress?.({ fraction, label: `round ${round + 2}` });
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return Math.max(0, round);
}
