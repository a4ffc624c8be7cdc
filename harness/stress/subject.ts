import type { BuiltSolution } from '../execution/solution.ts';
import type { Trial } from '../inputs/trial.ts';
import type { Judgement } from '../model/run-result.ts';
import type { Verdict } from '../model/verdict.ts';
import type { Runner } from '../runner/runner.ts';

/** A solution under stress. */
export interface Subject {
  solution: BuiltSolution;
  runner: Runner;
  /** Set for a sanitized build, to the subject that it is a build of. Only its memory errors are judged. */
  plain?: Subject;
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
