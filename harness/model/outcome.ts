/** The mark of a result. It is decided with the result, and reports and the exit status only show it. */
import type { Verdict } from './verdict.ts';

/** ✓, ✗ and ?. `unsure` is for what is not known to have failed, but was not fully checked either. */
export type Outcome = 'passed' | 'failed' | 'unsure';

export interface Mark {
  outcome: Outcome;
  /** True only for `passed`. */
  ok: boolean;
  /** Why it is `unsure`, in plain words. Any other outcome has none. */
  doubts: string[];
}

export function markOf(isFailed: boolean, doubts: readonly string[]): Mark {
  if (isFailed) return { outcome: 'failed', ok: false, doubts: [] };
  if (doubts.length > 0) return { outcome: 'unsure', ok: false, doubts: [...new Set(doubts)] };
  return { outcome: 'passed', ok: true, doubts: [] };
}

/** A run has failed here. That is `unsure` if there is a reason why the judge may accept it. */
export function markOfFailure(doubt: string | undefined): Mark {
  return doubt === undefined ? markOf(true, []) : markOf(false, [doubt]);
}

export function hasFailed({ outcome }: Mark): boolean {
  return outcome === 'failed';
}

/** A whole is as good as its worst part. `doubts` are those that belong to no part. */
export function markOfAll(parts: readonly Mark[], doubts: readonly string[] = []): Mark {
  return markOf(parts.some(hasFailed), [...parts.flatMap((part) => part.doubts), ...doubts]);
}

/** What one run shows by itself. */
export function outcomeOfVerdict(verdict: Verdict): Outcome {
  if (verdict === 'AC') return 'passed';
  return verdict === 'OK' ? 'unsure' : 'failed';
}
