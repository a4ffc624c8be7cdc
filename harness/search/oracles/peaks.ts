import { allowanceOf } from '../../programs/session/runnable.ts';
import { timeOf, type Usage } from '../../model/run-result.ts';
import type { Worst } from '../../model/stress-result.ts';
import { getOrAdd } from '../../util/memoize.ts';
import type { Contestant } from '../evaluation.ts';
import type { Input } from '../input.ts';

/** What one run took. */
export interface Peak {
  input: Input;
  timeMs: number;
  memoryKb: number | null;
}

interface Records {
  last?: Peak;
  slowest?: Peak;
  largest?: Peak;
  /** The costliest by a runner's figures, which are only estimates. */
  estimated?: Peak;
}

/** A run's figures, also as shares of its limits. */
export function worstOf({ solution }: Contestant, { input, timeMs, memoryKb }: Peak): Worst {
  const { limits } = solution;
  const memoryShare =
    memoryKb === null ? null : Math.max(0, memoryKb - allowanceOf(solution)) / limits.memoryKb;
  const timeShare = timeMs / limits.timeMs;
  return { timeMs, memoryKb, timeShare, memoryShare, origin: input.origin, shape: input.shape ?? null };
}

export function costOf(contestant: Contestant, peak: Peak): number {
  const { timeShare, memoryShare } = worstOf(contestant, peak);
  return timeShare + (memoryShare ?? 0);
}

/** The most that each contestant has taken so far. */
export class Peaks {
  readonly #records = new Map<Contestant, Records>();

  of(contestant: Contestant): Records {
    return getOrAdd(this.#records, contestant, () => ({}));
  }

  noteRun(contestant: Contestant, input: Input, usage: Usage): void {
    const timeMs = timeOf(usage);
    if (timeMs !== null) this.#note(contestant, { input, timeMs, memoryKb: usage.memoryKb });
  }

  #note(contestant: Contestant, run: Peak): void {
    const records = this.of(contestant);
    records.last = run;
    if (run.timeMs > (records.slowest?.timeMs ?? -1)) records.slowest = run;
    if ((run.memoryKb ?? -1) > (records.largest?.memoryKb ?? -1)) records.largest = run;
  }

  /** Puts some runs that were timed with care in the place of all the others. */
  replace(contestant: Contestant, runs: readonly Peak[]): void {
    this.#records.delete(contestant);
    for (const run of runs) this.#note(contestant, run);
  }

  /** A runtime's warming up makes its first small inputs look costly, so an extreme input always comes before them. */
  noteEstimate(contestant: Contestant, run: Peak): void {
    const records = this.of(contestant);
    const rankOf = (peak: Peak): number =>
      (peak.input.kind === 'extreme' ? 10 : 0) + costOf(contestant, peak);
    if (!records.estimated || rankOf(run) > rankOf(records.estimated)) records.estimated = run;
  }

  /** The most time and the most memory of any real run. */
  worst(contestant: Contestant): Worst | null {
    const { slowest, largest } = this.of(contestant);
    return slowest ? worstOf(contestant, { ...slowest, memoryKb: largest?.memoryKb ?? null }) : null;
  }
}
