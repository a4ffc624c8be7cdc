/** What can be learnt by trying an input, and what an oracle must do to tell. */
import type { BuiltSolution } from '../programs/session/solution.ts';
import type { Judgement } from '../model/run-result.ts';
import type { Contradiction, SuspicionKind } from '../model/stress-result.ts';
import type { Verdict } from '../model/verdict.ts';
import type { Runner } from '../programs/runners/runner.ts';
import type { Input } from './input.ts';

/** A variant or the reference, built and ready to run. */
export interface Contestant {
  solution: BuiltSolution;
  runner: Runner;
}

/** A failure that a real process has shown. */
export interface Finding {
  contestant: Contestant;
  input: Input;
  judgement: Judgement;
  /** Null if the reference failed, or if it gave no answer. */
  expected: string | null;
  actual: string;
  contradiction?: Contradiction | undefined;
  /** Set if the trusted reference has crashed on the input, `alone` or as the solution has `too`. */
  referenceCrash?: 'alone' | 'too';
  /** Set if it only looks wrong, and is no proof. */
  suspicion?: SuspicionKind | undefined;
  /** What would see the same fault on a smaller input, unless the oracle of answers would. */
  oracle?: Oracle | undefined;
}

/** A contestant that its runner did not clear. */
export interface Suspect {
  contestant: Contestant;
  /** The verdict that it seems to get, if the run came to an end. */
  verdict?: Verdict;
  suspicion?: SuspicionKind | undefined;
  /** Set if it was stopped for its time or its memory. */
  isSlow?: boolean;
  /** What to tell the runner if a real process shows nothing. */
  alarm?: string;
}

export interface Passed {
  kind: 'passed';
  /** `unaffordable`: the reference could not answer in the time that it was given. */
  answer: 'checked' | 'unchecked' | 'unaffordable';
  /** The same for answers that are alike, such as all that say "No". */
  answerKind?: string | undefined;
  /** What the run cost, where the oracle is there to measure that. */
  cost?: number | undefined;
}

export interface Undecided {
  kind: 'undecided';
  /** `suspected` and `slow` are a runner's word. `unseen`: no runner can tell. `not-run`: time ran out first. */
  why: 'suspected' | 'slow' | 'unseen' | 'not-run';
  suspects: readonly Suspect[];
}

export type Evaluation =
  Passed | Undecided | { kind: 'invalid'; reason: string } | { kind: 'failed'; finding: Finding };

export const NOT_RUN: Undecided = { kind: 'undecided', why: 'not-run', suspects: [] };

export interface Stops {
  /** Once this aborts, no run is to begin that only might show something. */
  timeUp: AbortSignal;
  /** Ends the runs that have begun too. */
  cancel: AbortSignal;
}

/** One way to tell whether an input shows a fault. */
export interface Oracle {
  /** An input is tried once under each name. An oracle with none is asked as often as a source likes. */
  name?: string | undefined;
  /** Clears or rules out what it can, quickly. It never fails an input. */
  screen?(inputs: readonly Input[], stops: Stops): Promise<Evaluation[]>;
  /** Decides in real processes. */
  confirm(input: Input, doubt: Undecided, stops: Stops): Promise<Evaluation>;
}

export interface Result {
  input: Input;
  evaluation: Evaluation;
  /** Whether the evaluation is that of an earlier try. */
  isRepeat: boolean;
}

export function wasTried({ evaluation }: Result): boolean {
  return evaluation.kind === 'passed' || evaluation.kind === 'failed';
}

export function isOverLimit(verdict: Verdict): boolean {
  return verdict === 'TLE' || verdict === 'MLE';
}
