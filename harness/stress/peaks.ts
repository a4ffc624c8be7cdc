import { allowanceOf } from '../execution/runnable.ts';
import type { Trial } from '../inputs/trial.ts';
import { timeOf, type Usage } from '../model/run-result.ts';
import type { Worst } from '../model/stress-result.ts';
import type { Ran } from '../runner/runner.ts';
import { getOrAdd } from '../util/memoize.ts';
import type { Subject } from './subject.ts';

export interface Peak {
  trial: Trial;
  timeMs: number;
  memoryKb: number | null;
}

interface Records {
  last?: Peak;
  slowest?: Peak;
  largest?: Peak;
  /** The costliest by a runner's figures, which are only estimates. */
  suspect?: Peak;
}

/** The shares of its two limits that a run takes. */
export function sharesOf(
  { solution }: Subject,
  { timeMs, memoryKb }: Omit<Peak, 'trial'>,
): { time: number; memory: number } {
  const { limits } = solution;
  return {
    time: timeMs / limits.timeMs,
    memory: Math.max(0, (memoryKb ?? 0) - allowanceOf(solution)) / limits.memoryKb,
  };
}

export function costOf(subject: Subject, peak: Omit<Peak, 'trial'>): number {
  const { time, memory } = sharesOf(subject, peak);
  return time + memory;
}

/** The most that each subject has taken so far. */
export class Peaks {
  readonly #records = new Map<Subject, Records>();

  of(subject: Subject): Records {
    return getOrAdd(this.#records, subject, () => ({}));
  }

  noteRun(subject: Subject, trial: Trial, usage: Usage): void {
    const [records, timeMs, { memoryKb }] = [this.of(subject), timeOf(usage), usage];
    if (timeMs === null) return;
    const run = (records.last = { trial, timeMs, memoryKb });
    if (timeMs > (records.slowest?.timeMs ?? -1)) records.slowest = run;
    if ((memoryKb ?? -1) > (records.largest?.memoryKb ?? -1)) records.largest = run;
  }

  /** Puts some runs that were timed with care in the place of all the others. */
  settle(subject: Subject, runs: readonly Peak[]): void {
    this.#records.delete(subject);
    for (const { trial, timeMs, memoryKb } of runs) {
      this.noteRun(subject, trial, { cpuMs: timeMs, wallMs: null, memoryKb });
    }
  }

  /** A runtime's warming up makes its first tiny inputs look costly, so an extreme input always comes before them. */
  noteEstimate(subject: Subject, trial: Trial, { cpuMs: timeMs, memoryKb }: Ran): void {
    const records = this.of(subject);
    const { suspect } = records;
    const rank = Number(trial.isExtreme ?? false) - Number(suspect?.trial.isExtreme ?? false);
    if (!suspect || (rank || costOf(subject, { timeMs, memoryKb }) - costOf(subject, suspect)) > 0) {
      records.suspect = { trial, timeMs, memoryKb };
    }
  }

  worstOf(subject: Subject): Worst | null {
    const { slowest, largest } = this.of(subject);
    if (!slowest) return null;
    const figures = { timeMs: slowest.timeMs, memoryKb: largest?.memoryKb ?? null };
    const { time, memory } = sharesOf(subject, figures);
    const { origin, shape = null } = slowest.trial;
    return { ...figures, timeShare: time, memoryShare: largest ? memory : null, origin, shape };
  }
}
