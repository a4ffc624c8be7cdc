import type { Trial } from './trial.ts';

export interface Totals {
  /** Valid trials that were judged, and how many of them were of full size. */
  accepted: number;
  fullSize: number;
  rejected: number;
  rejectedFullSize: number;
  lastInvalidReason?: string;
  /** The first that was accepted. */
  first?: Trial;
}

export function noTotals(): Totals {
  return { accepted: 0, fullSize: 0, rejected: 0, rejectedFullSize: 0 };
}

export function countTrial(totals: Totals, trial: Trial): void {
  const { invalidReason, isFullSize = false } = trial;
  if (invalidReason === undefined) {
    totals.accepted++;
    totals.fullSize += Number(isFullSize);
    totals.first ??= trial;
  } else {
    totals.rejected++;
    totals.rejectedFullSize += Number(isFullSize);
    totals.lastInvalidReason = invalidReason;
  }
}
