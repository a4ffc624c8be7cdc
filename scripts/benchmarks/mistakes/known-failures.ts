import { FULL_SIZE_FAILURES } from './full-size-failures.ts';
import { SMALL_FAILURES } from './small-failures.ts';

/** Proof that a mistake can be found: a legal input on which it fails. */
export interface KnownFailure {
  problem: string;
  /** The file's name in the problem's `wrong/` folder, with its extension. */
  mistake: string;
  /** No small input shows the mistake. */
  needsFullSize: boolean;
  /** The plain build may survive the input, and `judge run --debug` does not. */
  needsSanitizer?: boolean;
  input: () => string;
}

export const KNOWN_FAILURES: KnownFailure[] = [
  ...SMALL_FAILURES.map(({ lines, ...names }) => ({
    ...names,
    needsFullSize: false,
    input: () => toText(lines),
  })),
  ...FULL_SIZE_FAILURES.map(({ lines, ...rest }) => ({
    ...rest,
    needsFullSize: true,
    input: () => toText(lines()),
  })),
];

function toText(lines: (string | number)[]): string {
  return `${lines.join('\n')}\n`;
}
