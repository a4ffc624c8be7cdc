import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import type { CaseText } from '../config/case-text.ts';
import { YamlFile } from '../config/yaml-file.ts';
import { messageOf, UserError } from '../util/errors.ts';
import { filesBelow } from '../util/files.ts';
import { displayPath, stemOf } from '../util/paths.ts';
import { decodeText } from '../util/text.ts';
import { MB } from '../util/units.ts';
import { safeName } from '../workspace/add-cases.ts';
import type { Pair } from '../workspace/pairs.ts';
import type { Tree } from './imported.ts';

/** For an archive, packed or unpacked, and for one file of a folder. */
const MOST_BYTES = 256 * MB;
const MOST_ENTRIES = 50_000;

function refuseSize(name: string): UserError {
  return new UserError(
    `${name} is over the limit of ${MOST_BYTES / MB} MB or ${MOST_ENTRIES} files. Unpack its pairs into cases/ID/ yourself.`,
  );
}

function readLimited(file: string): Buffer {
  if (fs.statSync(file).size > MOST_BYTES) throw refuseSize(displayPath(file));
  return fs.readFileSync(file);
}

export function folderTree(folder: string): Tree {
  return {
    name: path.basename(folder),
    names: filesBelow(folder),
    read: (name) => readLimited(path.join(folder, name)),
  };
}

function unpack(file: string): Record<string, Uint8Array> {
  const archive = readLimited(file);
  let [bytes, entries] = [0, 0];
  try {
    // The first pass unpacks nothing. It adds up the sizes, to which the second then holds each file.
    unzipSync(archive, {
      filter: ({ size, originalSize }) => ((bytes += Math.max(size, originalSize)), entries++, false),
    });
    if (bytes <= MOST_BYTES && entries <= MOST_ENTRIES) return unzipSync(archive);
  } catch (error) {
    throw new UserError(`${displayPath(file)} cannot be unpacked: ${messageOf(error)}.`);
  }
  throw refuseSize(displayPath(file));
}

/** The zip command writes UTF-8 names without saying so, and the library then gives their bytes as latin1. */
function nameOf(entry: string): string {
  const bytes = Buffer.from(entry, 'latin1');
  return bytes.toString('latin1') === entry && isUtf8(bytes) ? bytes.toString() : entry;
}

/** Nothing is extracted to disk. A single folder around everything is looked through. */
export function zipTree(file: string): Tree {
  const entries = Object.entries(unpack(file))
    .map(([name, data]) => ({
      parts: nameOf(name)
        .split(/[/\\]/)
        .filter((part) => part !== '.'),
      data,
    }))
    .filter(
      ({ parts }) =>
        parts.at(-1) !== '' && !parts.some((part) => part === '__MACOSX' || /^\.[^.]/.test(part)),
    );
  const top = entries[0]?.parts[0];
  const depth = entries.every(({ parts }) => parts.length > 1 && parts[0] === top) ? 1 : 0;
  const files = new Map(
    entries.map(({ parts, data }) => [
      parts.slice(depth).join('/'),
      Buffer.from(data.buffer, data.byteOffset, data.length),
    ]),
  );
  return { name: stemOf(file), names: [...files.keys()], read: (name) => files.get(name) ?? Buffer.alloc(0) };
}

export function textIn(tree: Tree, name: string): string {
  return decodeText(tree.read(name), name);
}

export function yamlIn(tree: Tree, name: string): YamlFile {
  return new YamlFile(name, tree.names.includes(name) ? textIn(tree, name) : '');
}

export function* casesIn(tree: Tree, pairs: readonly Pair[]): Generator<CaseText> {
  for (const { name, input, output } of pairs) {
    yield { name, input: textIn(tree, input), output: output && textIn(tree, output) };
  }
}

/** A file's own name, made safe, with its extension. */
export function safeFileName(name: string): string {
  const { name: stem, ext } = path.posix.parse(name);
  return `${safeName(stem) || 'file'}.${safeName(ext)}`.replace(/\.$/, '');
}
