import type { RunResult, SourceLine } from './run-result.ts';

/** Something that the judge would refuse, or that would fail there. */
export interface Refusal {
  message: string;
  location?: SourceLine;
}

/** The one file to submit. */
export interface Bundle {
  content: Buffer;
  extension: string;
  /** Every file that went into it. */
  sources: string[];
  refusals: Refusal[];
}

export interface BundleResult {
  /** Whether it is fit to submit. */
  ok: boolean;
  /** Absent if the source does not compile. */
  bundle: Bundle | undefined;
  refusals: Refusal[];
  /** The bundle's own verdicts. Absent if it was refused, or if there were no cases. */
  check: RunResult | undefined;
}
