/** By default a runner stops a run that takes longer, and calls it slow. */
export const PATIENCE_MS = 300;

/** One run of a program, to be done. */
export interface RunnerJob {
  input: string;
  args?: readonly string[];
  /** Whether to run it in every order of a set, and not only in its input's own. */
  inEveryOrder?: boolean;
}

/** A run that ended by itself. Its time and memory are no less than a real process would take. */
export interface Ran {
  state: 'ran';
  /** 128 and the signal's number, if one ended it. */
  exitCode: number;
  stdout: string;
  /** What it printed in the other orders of a set, if those were asked for and can matter. */
  otherOutputs?: string[];
  stderr: string;
  cpuMs: number;
  /** What it took where it was hosted, which may be far less. */
  hostedMs?: number;
  memoryKb: number;
}

/** A run that only a real process can judge. It is `slow` if it was stopped for its time or memory. */
export interface Unsure {
  state: 'slow' | 'unsure';
  reason: string;
}

export type Outcome = Ran | Unsure;

/**
 * Runs one program on many inputs, more quickly than a process for each would. It may be unsure, but never wrong:
 * where it says that a run ended well, a real process ends well too, with the same output. Both have the
 * members of a set in the order that the input decides: see session/set-order.ts.
 */
export interface Runner {
  /** `warm`: inside a runtime that stays alive. `batches`: in real processes. `none`: it runs nothing. */
  readonly kind: 'warm' | 'batches' | 'none';
  /** Why it is not of the fastest kind that its language has, if it is not. */
  readonly drawback: string | undefined;
  /** Whether it can run a job with this input at all. */
  takes(input: string): boolean;
  /** A job has no outcome if it was not run: it is not one to take, time ran out, or a few before it were slow. */
  run(
    jobs: readonly RunnerJob[],
    hasTime?: () => boolean,
    patienceMs?: number,
  ): Promise<(Outcome | undefined)[]>;
  /** Tells it that a real process did well where it did not. Too many of these make it give way to a slower kind. */
  noteFalseAlarm(reason: string): void;
}
