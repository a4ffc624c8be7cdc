import type { Recipe } from '../format/shapes/style.ts';
import type { Data } from '../model/problem.ts';
import type { InvalidReason } from '../problem/validate.ts';

/** An input to be tried. */
export interface Trial {
  input: Data;
  /** A stored case's own answer. Without one, the reference gives it. */
  output?: Data | undefined;
  /** Where it came from, in words. */
  origin: string;
  /** Its number in its source. */
  index?: number;
  /** How a format shaped it, and the same in words. */
  recipe?: Recipe | undefined;
  shape?: string | undefined;
  isStored?: boolean;
  /** Whether it is there to test the limits, and whether it is as large as the format allows. */
  isExtreme?: boolean;
  isFullSize?: boolean;
  /** Whether a guessed format made it. */
  isGuessed?: boolean;
  skipsSanitizer?: boolean;
  invalidReason?: InvalidReason;
  /** Set once the reference has failed to answer it. */
  isUnanswered?: boolean;
}

/** Trials by number. The same number gives the same trial, however they are asked for. */
export interface TrialSource {
  count: number;
  /** How many of the first are planned, so that a search which leaves some out has a gap. */
  planned?: number;
  /** Whether each takes long to make, so that few should be made ahead. */
  isCostly?: boolean;
  /** Those that repeat an earlier one may be left out, and so may those that there is no time to make. */
  range(from: number, to: number, hasTime: () => boolean): Promise<Trial[]>;
}
