import type { Comparison, Tolerance } from '../model/problem.ts';
import { areIdentical, type Bytes } from './bytes.ts';
import { Scanner } from './scanner.ts';
import { SPACING } from './spacing.ts';

/** Where two outputs part, as a byte offset into each. PE means that only their spacing differs. */
export interface Mismatch {
  verdict: 'WA' | 'PE';
  expectedAt: number;
  actualAt: number;
}

/** `Number` alone would also take `0x10`, `Infinity` and an empty token. */
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function areClose(expected: string, actual: string, { absolute, relative }: Tolerance): boolean {
  if (!DECIMAL.test(expected) || !DECIMAL.test(actual)) return false;
  const error = Math.abs(Number(expected) - Number(actual));
  const size = Math.abs(Number(expected));
  // Reading decimals as doubles must not fail an error that is exactly at the bound.
  return Number.isFinite(error) && error <= Math.max(absolute, relative * size) * (1 + 1e-9);
}

/** Tokens hold bytes, so only ASCII has a case. */
function lowerCase(token: string): string {
  return token.replaceAll(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function tokensMatch(expected: string, actual: string, { tolerance, ignoresCase }: Comparison): boolean {
  if (expected === actual || (ignoresCase && lowerCase(expected) === lowerCase(actual))) return true;
  return tolerance !== undefined && areClose(expected, actual, tolerance);
}

function commonPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Takes linear time and flat memory. Returns nothing when the output is accepted. */
export function compare(expected: Bytes, actual: Bytes, comparison: Comparison): Mismatch | undefined {
  if (areIdentical(expected, actual)) return undefined;
  const gapsMatch = SPACING[comparison.spacing];
  const [wanted, got] = [new Scanner(expected), new Scanner(actual)];
  let badSpacing: Mismatch | undefined;

  for (let first = true; ; first = false) {
    const [expectedAt, actualAt] = [wanted.position, got.position];
    const [wantedGap, gotGap] = [wanted.gap(), got.gap()];
    const [wantedToken, gotToken] = [wanted.token(), got.token()];
    const last = wantedToken === '';
    const splitsLongToken = !first && !last && (wantedGap === '') !== (gotGap === '');

    if (splitsLongToken || !tokensMatch(wantedToken, gotToken, comparison)) {
      const same = commonPrefix(wantedToken, gotToken);
      return {
        verdict: 'WA',
        expectedAt: expectedAt + wantedGap.length + same,
        actualAt: actualAt + gotGap.length + same,
      };
    }
    if (!badSpacing && wantedGap !== gotGap && !gapsMatch(wantedGap, gotGap, last)) {
      const same = commonPrefix(wantedGap, gotGap);
      badSpacing = { verdict: 'PE', expectedAt: expectedAt + same, actualAt: actualAt + same };
    }
    if (last) return badSpacing;
  }
}
