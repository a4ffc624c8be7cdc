import fs from 'node:fs';
import { UserError } from '../util/errors.ts';
import { displayPath } from '../util/paths.ts';
import { readSlice } from '../util/read-slice.ts';
import { withUnixNewlines } from '../util/text.ts';

const BOM = '\xEF\xBB\xBF';
const chunk = Buffer.allocUnsafe(64 * 1024);

/** A file's bytes as latin1 text, a piece at a time. */
function* pieces(file: string): Generator<string> {
  const fd = fs.openSync(file, 'r');
  try {
    for (let size; (size = fs.readSync(fd, chunk)) > 0;) yield chunk.toString('latin1', 0, size);
  } finally {
    fs.closeSync(fd);
  }
}

function isClean(file: string): boolean {
  let last: string | undefined;
  for (const piece of pieces(file)) {
    if (last === undefined && /^(\xFF\xFE|\xFE\xFF)/.test(piece)) {
      throw new UserError(`${displayPath(file)} is UTF-16, which no solution expects. Save it as UTF-8.`);
    }
    if (piece.includes('\r') || (last === undefined && piece.startsWith(BOM))) return false;
    last = piece;
  }
  return last?.endsWith('\n') ?? true;
}

/** `cleanText` for a file of any size. Returns the file itself if it is clean, and otherwise a clean copy. */
export function cleanFile(file: string, newPath: () => string): string {
  if (isClean(file)) return file;
  const copy = newPath();
  fs.writeFileSync(copy, '');
  let last: string | undefined;
  for (const piece of pieces(file)) {
    const hasBom = last === undefined && piece.startsWith(BOM);
    const splitNewline = last?.endsWith('\r') && piece.startsWith('\n');
    fs.appendFileSync(
      copy,
      withUnixNewlines(piece.slice(hasBom ? BOM.length : splitNewline ? 1 : 0)),
      'latin1',
    );
    last = piece;
  }
  if (last !== BOM && !/[\r\n]/.test(last?.at(-1) ?? '')) fs.appendFileSync(copy, '\n');
  return copy;
}

export function lacksLastNewline(file: string): boolean {
  const { size } = fs.statSync(file);
  return size > 0 && !/[\r\n]/.test(readSlice(file, size - 1, 1).toString('latin1'));
}
