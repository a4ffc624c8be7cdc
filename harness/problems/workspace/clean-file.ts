import fs from 'node:fs';
import { UserError } from '../../util/errors.ts';
import { displayPath } from '../../util/paths.ts';
import { readSlice } from '../../util/read-slice.ts';
import { withUnixNewlines } from '../../util/text.ts';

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

/** `cleanText` for bytes that come a piece at a time, each as latin1 text. */
export class Cleaner {
  readonly #name: string;
  #last: string | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  next(piece: string): string {
    const last = this.#last;
    this.#last = piece;
    if (last === undefined && /^(\xFF\xFE|\xFE\xFF)/.test(piece)) {
      throw new UserError(`${this.#name} is UTF-16, which no solution expects. Save it as UTF-8.`);
    }
    const hasBom = last === undefined && piece.startsWith(BOM);
    const splitsNewline = last?.endsWith('\r') && piece.startsWith('\n');
    return withUnixNewlines(piece.slice(hasBom ? BOM.length : splitsNewline ? 1 : 0));
  }

  end(): string {
    return this.#last === undefined || this.#last === BOM || /[\r\n]/.test(this.#last.at(-1) ?? '')
      ? ''
      : '\n';
  }
}

function isClean(file: string): boolean {
  const cleaner = new Cleaner(displayPath(file));
  for (const piece of pieces(file)) if (cleaner.next(piece) !== piece) return false;
  return cleaner.end() === '';
}

/** Returns the file itself if it is clean, and otherwise a clean copy. */
export function cleanFile(file: string, newPath: () => string): string {
  if (isClean(file)) return file;
  const [copy, cleaner] = [newPath(), new Cleaner(displayPath(file))];
  for (const piece of pieces(file)) fs.appendFileSync(copy, cleaner.next(piece), 'latin1');
  fs.appendFileSync(copy, cleaner.end());
  return copy;
}

export function lacksLastNewline(file: string): boolean {
  const { size } = fs.statSync(file);
  return size > 0 && !/[\r\n]/.test(readSlice(file, size - 1, 1).toString('latin1'));
}
