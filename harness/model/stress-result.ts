import type { CasePreview, Detail } from './run-result.ts';
import type { Verdict } from './verdict.ts';

export interface Counterexample {
  solution: string;
  verdict: Verdict;
  reason: string | null;
  /** Whether the solution that failed is the reference. */
  isReference: boolean;
  input: string;
  /** Null if the reference failed, or if there is none. */
  expected: string | null;
  actual: string;
  /** Where the input came from before it was shrunk. */
  origin: string;
  originalBytes: number;
  /** The input before it was shrunk, where nothing vouches for the smaller one. */
  original?: string;
  /** `partly` means that time ran out. `no`: it is a TLE or an MLE, or there is no format that the input fits. */
  shrunk: 'fully' | 'partly' | 'no';
  detail: Detail;
  preview: CasePreview;
}

/** A failure that is confirmed, and is about to be shrunk. */
export type Found = Pick<Counterexample, 'solution' | 'verdict' | 'origin' | 'originalBytes'>;

export interface StressSolution {
  name: string;
  path: string;
  language: string;
  isUsualLanguage: boolean;
  /** Why it ran in real processes, or null if a warm runtime hosted it. */
  isolated: string | null;
  /** Whether that was slower than its language allows. */
  isSlowed: boolean;
}

export interface StressResult {
  version: 1;
  ok: boolean;
  problem: string;
  seed: number;
  /** Valid inputs that were generated and run. */
  inputs: number;
  /** How many of those were as large as the format allows. */
  fullSizeInputs: number;
  rejected: number;
  /** Stored cases that were run. */
  storedCases: number;
  seconds: number;
  reference: string | null;
  solutions: StressSolution[];
  counterexample: Counterexample | null;
  /** The format that made the inputs, if it was guessed. */
  guessedFormat: string | null;
  /** What makes this search worth less than it seems. */
  warnings: string[];
}
