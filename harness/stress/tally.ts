import type { Trial } from './trial.ts';

export interface Tally {
  /** Valid trials that were judged, and how many of them were of full size. */
  accepted: number;
  fullSize: number;
  rejected: number;
  rejectedFullSize: number;
  lastInvalidReason?: string;
  /** The first that was accepted. */
  first?: Trial;
}

export function emptyTally(): Tally {
  return { accepted: 0, fullSize: 0, rejected: 0, rejectedFullSize: 0 };
}

export function countTrial(tally: Tally, trial: Trial): void {
  const { invalidReason, isFullSize = false } = trial;
  if (invalidReason === undefined) {
    tally.accepted++;
    tally.fullSize += Number(isFullSize);
    tally.first ??= trial;
  } else {
    tally.rejected++;
    tally.rejectedFullSize += Number(isFullSize);
    tally.lastInvalidReason = invalidReason;
  }
}
