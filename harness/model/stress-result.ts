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
  /** `partly` means that time ran out. `no` usually means that there is no format that the input fits. */
  shrunk: 'fully' | 'partly' | 'no';
  detail: Detail;
  preview: CasePreview;
}

export interface StressSolution {
  name: string;
  path: string;
  /** Why it ran in real processes, or null if the fast engine hosted it. */
  isolated: string | null;
}

export interface StressResult {
  version: 1;
  ok: boolean;
  problem: string;
  seed: number;
  /** Valid inputs that were generated and run. */
  inputs: number;
  rejected: number;
  storedCases: number;
  seconds: number;
  reference: string | null;
  solutions: StressSolution[];
  counterexample: Counterexample | null;
}
