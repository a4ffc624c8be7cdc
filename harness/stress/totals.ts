import { hash as digestOf } from 'node:crypto';
import type { Trial } from '../inputs/trial.ts';

/** Past this, more inputs are not told apart, which would take ever more memory. */
const MOST_DIGESTS = 1_000_000;

export interface Totals {
  /** Valid trials that were judged. Some were of full size, and some the reference did not answer. */
  accepted: number;
  fullSize: number;
  unanswered: number;
  rejected: number;
  rejectedFullSize: number;
  lastInvalidReason?: string | undefined;
  /** One for each different input that was accepted. */
  digests: Set<string>;
}

export function noTotals(digests = new Set<string>()): Totals {
  return { accepted: 0, fullSize: 0, unanswered: 0, rejected: 0, rejectedFullSize: 0, digests };
}

export function countTrial(totals: Totals, trial: Trial): void {
  const { input, invalidReason, isFullSize = false, isUnanswered = false } = trial;
  if (invalidReason === undefined) {
    totals.accepted++;
    totals.fullSize += Number(isFullSize);
    totals.unanswered += Number(isUnanswered);
    if ('text' in input && totals.digests.size < MOST_DIGESTS) {
      totals.digests.add(digestOf('sha1', input.text, 'base64'));
    }
  } else {
    totals.rejected++;
    totals.rejectedFullSize += Number(isFullSize);
    totals.lastInvalidReason = invalidReason;
  }
}

/** Of totals that share their digests. */
export function sumOfTotals(all: readonly Totals[]): Totals {
  const sum = noTotals(all[0]?.digests);
  for (const totals of all) {
    for (const key of ['accepted', 'fullSize', 'unanswered', 'rejected', 'rejectedFullSize'] as const) {
      sum[key] += totals[key];
    }
    sum.lastInvalidReason ??= totals.lastInvalidReason;
  }
  return sum;
}
