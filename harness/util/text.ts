import fs from 'node:fs';
import type { Data } from '../model/problem.ts';
import { UserError } from './errors.ts';
import { displayPath } from './paths.ts';
import { MB } from './units.ts';

/** Decodes UTF-8, dropping a BOM. `name` is for the error. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(`${name} is not UTF-8 text. Save it as UTF-8.`);
  }
}

export function readText(file: string, mostBytes: number, cure: string): string {
  const name = displayPath(file);
  if (fs.statSync(file).size > mostBytes) {
    throw new UserError(`${name} is over the limit of ${mostBytes / MB} MB. ${cure}`);
  }
  return decodeText(fs.readFileSync(file), name);
}

export function withUnixNewlines(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n');
}

/** Case data as the judge stores it: no BOM, Unix newlines, and a newline at the end unless it is empty. */
export function cleanText(text: string): string {
  const clean = withUnixNewlines(text.replace(/^\uFEFF/, ''));
  return clean === '' || clean.endsWith('\n') ? clean : `${clean}\n`;
}

export function textOf(data: Data): string {
  return 'text' in data ? data.text : cleanText(fs.readFileSync(data.file, 'utf8'));
}
