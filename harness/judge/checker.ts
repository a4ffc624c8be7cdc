import { bytesOf } from '../compare/bytes.ts';
import { compare } from '../compare/compare.ts';
import type { Comparison, Data } from '../model/problem.ts';
import type { Detail } from '../model/run-result.ts';
import type { Verdict } from '../model/verdict.ts';

export interface Submission {
  input: Data;
  expected: Data | undefined;
  actual: Data;
}

export interface Ruling {
  verdict: Verdict;
  /** Called only for results that someone will read. */
  explain?: () => Promise<Detail> | Detail;
}

/** Decides whether an output is right. */
export type Checker = (submission: Submission) => Promise<Ruling> | Ruling;

export function comparisonChecker(comparison: Comparison): Checker {
  return ({ expected, actual }) => {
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
}
