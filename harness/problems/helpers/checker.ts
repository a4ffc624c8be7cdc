import { areIdentical, type Bytes, bytesOf } from '../../verdicts/compare/bytes.ts';
import { compare } from '../../verdicts/compare/compare.ts';
import type { Comparison, Data } from '../../model/problem.ts';
import type { Detail, Ruling } from '../../model/run-result.ts';
import type { Verdict } from '../../model/verdict.ts';

export interface Submission {
  input: Data;
  expected: Data | undefined;
  actual: Data;
}

/** A submission that is small enough to be one of many. */
export interface TextSubmission {
  input: string;
  expected: string | undefined;
  actual: string;
}

export function asSubmission({ input, expected, actual }: TextSubmission): Submission {
  return {
    input: { text: input },
    expected: expected === undefined ? undefined : { text: expected },
    actual: { text: actual },
  };
}

/** Decides whether an output is right. */
export interface Checker {
  check: (submission: Submission) => Promise<Ruling> | Ruling;
  /** The verdicts that `check` would give, more quickly and with no explanation. */
  checkAll: (submissions: readonly TextSubmission[]) => Promise<Verdict[]>;
  /** Whether it is the problem's own, and so may reject the answer itself. */
  isCustom: boolean;
  /** Whether a right output must be about as long as the answer. */
  hasOneAnswer: boolean;
}

/** Whether an output is the answer's file as it was saved, with no newline at its end. */
function equalsAsSaved(expected: Data, wanted: Bytes, got: Bytes): boolean {
  return (
    'file' in expected &&
    expected.wasUnfinished === true &&
    areIdentical(bytesOf(expected, wanted.size - 1), got)
  );
}

const LOOSER: [change: Partial<Comparison>, hint: string][] = [
  [
    { ignoresCase: true },
    'Only the case of letters differs. If the statement accepts any, write "compare: kattis".',
  ],
  [
    { tolerance: { absolute: 1e-6, relative: 0 } },
    'The numbers differ by under 1e-6. If the statement allows an error, write it as "compare: { float: 1e-6 }".',
  ],
];

/** Sources do not always say that a problem is lenient, so the user is told where that would matter. */
function nearMissHint(wanted: Bytes, got: Bytes, comparison: Comparison): Detail {
  const passes = (change: Partial<Comparison>): boolean =>
    compare(wanted, got, { ...change, ...comparison }) === undefined;
  const hint = LOOSER.find(([change]) => passes(change))?.[1];
  return hint ? { hint } : {};
}

export function comparisonChecker(comparison: Comparison): Checker {
  const check = ({ expected, actual }: Submission): Ruling => {
    if (!expected) return { verdict: 'OK' };
    const [wanted, got] = [bytesOf(expected), bytesOf(actual)];
    const mismatch = compare(wanted, got, comparison);
    if (!mismatch || equalsAsSaved(expected, wanted, got)) return { verdict: 'AC' };
    const explain = async (): Promise<Detail> => {
      const { explainMismatch } = await import('../../verdicts/compare/diff-window.ts');
      return { ...explainMismatch(wanted, got, mismatch), ...nearMissHint(wanted, got, comparison) };
    };
    return { verdict: comparison.mismatch ?? mismatch.verdict, explain };
  };
  const checkAll: Checker['checkAll'] = async (submissions) =>
    submissions.map((one) => (one.actual === one.expected ? 'AC' : check(asSubmission(one)).verdict));
  return {
    check,
    checkAll,
    isCustom: false,
    hasOneAnswer: comparison.mismatch !== 'OK' && !comparison.tolerance,
  };
}
