import { diffArrays } from 'diff';
import type { DiffLine } from '../../model/run-result.ts';
import { type Bytes, lineAt } from './bytes.ts';
import type { Mismatch } from './compare.ts';

const LINES_BEFORE = 2;
const LINES_AFTER = 3;
const REACH_BYTES = 2048;
const LINE_LENGTH = 60;
/** How much of a long line is shown before the mismatch. */
const LEAD = 24;

function cut(line: string, from: number): string {
  const text = line.replace(/\n$/, '');
  const rest = text.length > from + LINE_LENGTH ? '…' : line.slice(text.length);
  return (from > 0 ? '…' : '') + text.slice(from, from + LINE_LENGTH) + rest;
}

/** The lines around a position, each with its newline if it has one and the newline is in view. */
function linesAround(bytes: Bytes, position: number): { first: number; lines: string[] } {
  const start = Math.max(0, position - REACH_BYTES);
  const around = bytes.slice(start, position - start + REACH_BYTES);
  const before = around.toString('utf8', 0, position - start).split('\n');
  const lead = before.pop() ?? '';
  const [current = '', ...after] = around
    .toString()
    .split(/(?<=\n)/)
    .slice(before.length);

  const context = before.slice(start > 0 ? 1 : 0).slice(-LINES_BEFORE);
  const lines = [
    ...context.map((line) => cut(`${line}\n`, 0)),
    cut(current, lead.length > LINE_LENGTH - 10 ? lead.length - LEAD : 0),
    ...after.slice(0, LINES_AFTER).map((line) => cut(line, 0)),
  ];
  return { first: lineAt(bytes, position).line - context.length, lines: lines.filter(Boolean) };
}

/** Diffs only a window at the first mismatch, because diffing is quadratic at worst. */
export function diffWindow(expected: Bytes, actual: Bytes, mismatch: Mismatch): DiffLine[] {
  const wanted = linesAround(expected, mismatch.expectedAt);
  const got = linesAround(actual, mismatch.actualAt);
  let [expectedLine, actualLine] = [wanted.first, got.first];
  return diffArrays(wanted.lines, got.lines).flatMap(({ added, removed, value }) =>
    value.map((text): DiffLine => {
      if (removed) return { kind: 'expected', line: expectedLine++, text };
      if (added) return { kind: 'actual', line: actualLine++, text };
      expectedLine++;
      return { kind: 'same', line: actualLine++, text };
    }),
  );
}
