import type { BuiltSolution } from '../execution/solution.ts';
import type { Data } from '../model/problem.ts';
import type { Judgement } from '../model/run-result.ts';
import type { Verdict } from '../model/verdict.ts';
import type { InvalidReason } from '../problem/validate.ts';
import type { Runner } from '../runner/runner.ts';

/** An input to be tried. */
export interface Trial {
  input: Data;
  /** A stored case's own answer. Without one, the reference gives it. */
  output?: Data | undefined;
  /** Where it came from, in words. */
  origin: string;
  isStored?: boolean;
  /** Whether it is there to test time and memory. */
  isFullSize?: boolean;
  invalidReason?: InvalidReason;
}

/** Trials by number. The same number gives the same trial, however they are asked for. */
export interface TrialSource {
  count: number;
  range(from: number, to: number, hasTime: () => boolean): Promise<Trial[]>;
}

/** A solution under stress. */
export interface Subject {
  solution: BuiltSolution;
  runner: Runner;
}

/** A failure that a real process has shown. */
export interface Finding {
  subject: Subject;
  trial: Trial;
  judgement: Judgement;
  /** Null if the reference failed, or if there is none. */
  expected: string | null;
  actual: string;
}

export function isOverLimit(verdict: Verdict): boolean {
  return verdict === 'TLE' || verdict === 'MLE';
}
