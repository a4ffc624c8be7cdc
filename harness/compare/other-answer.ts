/** Tells what another right answer to a problem that says "print any" looks like, from what a wrong number does. */
import { MB } from '../util/units.ts';
import type { Bytes } from './bytes.ts';

const MOST_BYTES = 4 * MB;
const VERDICT = /^(yes|no|possible|impossible|-1)$/i;
const AGREEMENT = /^(yes|possible)$/;
const NUMBER = /^-?[\d.]+$/;
/** Shorter ones are as likely to be numbers. */
const BITS = /^[01]{4,}$/;

/** A line's words, with one space between them. Many problems take a verdict in any letter case. */
function linesOf(bytes: Bytes): string[] {
  const lines = bytes.slice(0, bytes.size).toString().split('\n');
  return lines
    .map((line) => line.trim().replaceAll(/\s+/g, ' '))
    .filter(Boolean)
    .map((line) => (VERDICT.test(line) ? line.toLowerCase() : line));
}

/** The lines under each verdict, which comes first. The first part is what precedes them all. */
function partsOf(lines: readonly string[]): { verdict: string; lines: string[] }[] {
  const parts = [{ verdict: '', lines: [] as string[] }];
  for (const line of lines) {
    if (VERDICT.test(line)) parts.push({ verdict: line, lines: [] });
    else parts.at(-1)?.lines.push(line);
  }
  return parts;
}

function areRearranged(a: readonly string[], b: readonly string[]): boolean {
  return a.toSorted().join(' ') === b.toSorted().join(' ');
}

/** A list or a string may be a witness. One that follows no score or count must differ by more than one value. */
function isOtherWitness(wanted: string, got: string, followsNumber: boolean): boolean {
  const [a, b] = [wanted.split(' '), got.split(' ')];
  if (a.length === 1 && b.length === 1) {
    if (NUMBER.test(wanted) && !BITS.test(wanted)) return false;
    return followsNumber ? wanted.length === got.length : areRearranged(wanted.split(''), got.split(''));
  }
  if (a.every((word) => NUMBER.test(word)) !== b.every((word) => NUMBER.test(word))) return false;
  if (followsNumber) return a.length > 1 && b.length > 1;
  return a.length === b.length && a.filter((word, at) => word !== b[at]).length > 1;
}

function differInWitnesses(wanted: readonly string[], got: readonly string[]): boolean {
  const wordsOf = (lines: readonly string[]): string[] => lines.flatMap((line) => line.split(' '));
  if (areRearranged(wordsOf(wanted), wordsOf(got))) return true;
  const firstNumber = wanted.findIndex((line) => NUMBER.test(line));
  return (
    wanted.length === got.length &&
    wanted.every(
      (line, at) =>
        line === got[at] || isOtherWitness(line, got[at] ?? '', firstNumber >= 0 && at > firstNumber),
    )
  );
}

/** Whether two outputs have the same verdicts, scores and counts, and differ only in order or in what bears those out. */
export function looksLikeOtherAnswer(expected: Bytes, actual: Bytes): boolean {
  if (Math.max(expected.size, actual.size) > MOST_BYTES) return false;
  const [wanted, got] = [partsOf(linesOf(expected)), partsOf(linesOf(actual))];
  return (
    wanted.length === got.length &&
    wanted.every(({ verdict, lines }, at) => {
      const other = got[at];
      if (other?.verdict !== verdict) return false;
      if (AGREEMENT.test(verdict)) return lines.length > 0 === other.lines.length > 0;
      return differInWitnesses(lines, other.lines);
    })
  );
}
