import type { Trial } from '../inputs/trial.ts';
import { MB } from '../util/units.ts';

/** Each subject adds a round trip, which the batch must be long enough to be worth. */
const BATCH = { ms: 250, msPerSubject: 8, length: 2 * MB, trials: 1024 };

/** Sizes batches so that each is worth its round trip, and yet soon done and small in memory. */
export class Pace {
  size = 1;
  readonly #batchMs: number;
  #longestInput = 1;

  constructor(subjects: number) {
    this.#batchMs = BATCH.ms + BATCH.msPerSubject * subjects;
  }

  /** Learns from a batch that is done. */
  note(trials: readonly Trial[], elapsedMs: number): void {
    if (trials.length === 0) return;
    for (const { input } of trials) {
      if ('text' in input) this.#longestInput = Math.max(this.#longestInput, input.text.length);
    }
    const byTime = (trials.length * this.#batchMs) / Math.max(1, elapsedMs);
    const most = Math.min(8 * trials.length, byTime, BATCH.length / this.#longestInput, BATCH.trials);
    this.size = Math.max(1, Math.floor(most));
  }
}
