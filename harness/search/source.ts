import type { Budget } from './budget.ts';
import type { Batch } from './evaluate.ts';
import type { Result } from './evaluation.ts';
import type { Activity } from './policy.ts';

/** What a source is told of the search. It is one object, which is brought up to date before each turn. */
export interface Turn {
  /** How many inputs suit this turn. A source that generates gives no more. */
  count: number;
  budget: Budget;
}

/** Yields a batch for each turn, and is sent its results when the next turn comes. */
export type Batches<Outcome = void> = AsyncGenerator<Batch, Outcome, readonly Result[]>;

export interface Source {
  activity: Activity;
  /** Set if it lives on the inputs of other sources, and so ends with the last of those. */
  isAside?: boolean;
  /** It has no turn until this one has ended. */
  after?: Source | undefined;
  /** Returns `exhausted` if no other input exists, which ends the search. */
  batches(turn: Turn): Batches<'exhausted' | void>;
}

/** Learns from each result, in order. */
export type Feedback = (result: Result, source: Source) => void;

export type SearchEvent =
  | { kind: 'turn' | 'ended'; source: Source }
  | { kind: 'results'; source: Source; results: readonly Result[] }
  | { kind: 'exhausted' };
