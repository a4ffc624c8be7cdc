import { bytesOf } from '../compare/bytes.ts';
import { compare } from '../compare/compare.ts';
import type { Comparison, Data } from '../model/problem.ts';
import type { Detail, Ruling } from '../model/run-result.ts';

export interface Submission {
  input: Data;
  expected: Data | undefined;
  actual: Data;
}

/** Decides whether an output is right. */
export interface Checker {
  check: (submission: Submission) => Promise<Ruling> | Ruling;
  /** Whether a right output must be about as long as the answer. */
  hasOneAnswer: boolean;
}

export function comparisonChecker(comparison: Comparison): Checker {
  const check: Checker['check'] = ({ expected, actual }) => {
    if (!expected) return { verdict: 'OK' };
    const [wanted, got] = [bytesOf(expected), bytesOf(actual)];
    const mismatch = compare(wanted, got, comparison);
    if (!mismatch) return { verdict: 'AC' };
    const explain = async (): Promise<Detail> => {
      const { diffWindow } = await import('../compare/diff-window.ts');
      return { diff: diffWindow(wanted, got, mismatch) };
    };
    return { verdict: comparison.mismatch ?? mismatch.verdict, explain };
  };
  return { check, hasOneAnswer: comparison.mismatch !== 'OK' };
}
