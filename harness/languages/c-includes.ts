import fs from 'node:fs';
import path from 'node:path';
import { isFile } from '../util/files.ts';

export interface Include {
  /** The directive's place in the text. */
  start: number;
  end: number;
  name: string;
}

/** Comments and literals are matched too, so that a directive inside one is passed over. */
const TOKENS =
  /\/\*[^]*?\*\/|\/\/.*|R"(\w*)\([^]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|(?<=^(?:\xEF\xBB\xBF)?[ \t]*)#[ \t]*include[ \t]*"(?<name>[^"\n]+)"/gm;

/** C sources may be in any encoding, so they are read as latin1: one character for each byte. */
export function readSource(file: string): string {
  return fs.readFileSync(file, 'latin1');
}

export function findIncludes(source: string): Include[] {
  return [...source.matchAll(TOKENS)].flatMap(({ 0: text, index, groups }) =>
    groups?.name
      ? { start: index, end: index + text.length, name: Buffer.from(groups.name, 'latin1').toString() }
      : [],
  );
}

/** Every path that a file's `#include "..."` lines lead to. Missing ones count: creating one changes the build. */
export function includedFiles(file: string, folders: readonly string[]): string[] {
  const found = new Set([file]);
  for (const current of found) {
    if (!isFile(current)) continue;
    for (const { name } of findIncludes(readSource(current))) {
      for (const folder of [path.dirname(current), ...folders]) found.add(path.resolve(folder, name));
    }
  }
  return [...found].slice(1);
}
