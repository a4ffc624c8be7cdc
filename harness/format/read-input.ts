import type { Format } from '../model/format.ts';
import { Reader } from './reader.ts';
import type { Structure } from './structure.ts';
import { FormatError } from './tokens.ts';
import { walk } from './walk.ts';

/** The input in its plainest spelling, or where and how it departs from the format. */
export function readInput(format: Format, text: string, structure?: Structure): string | FormatError {
  const reader = new Reader(text);
  try {
    const plain = walk(format, reader, structure);
    reader.end();
    return plain;
  } catch (error) {
    if (error instanceof FormatError) {
      return Object.assign(error, reader.placeOf(error.offset ?? reader.mark));
    }
    throw error;
  }
}

/** A text that an ambiguous format has made counts only if it reads back. */
export function requireReadable(format: Format, text: string): string {
  const read = format.isAmbiguous ? readInput(format, text) : text;
  if (typeof read === 'string') return text;
  read.message = `what it makes cannot be read back: ${read.message}`;
  throw read;
}
