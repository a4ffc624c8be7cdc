import fs from 'node:fs';
import path from 'node:path';
import type { Language } from '../languages/language.ts';
import type { Build } from '../languages/toolchain.ts';
import { findEntry, hash, storeEntry } from '../process/cache.ts';
import type { Session } from './session.ts';

/** Builds a program that does nothing, if the language has one. Its source has a fixed path, to be built once. */
export async function buildEmpty(
  { executor, toolchain }: Session,
  language: Language,
): Promise<Build | undefined> {
  if (language.empty === undefined) return undefined;
  const name = `Main${language.extensions[0]}`;
  const key = hash(language.id + name + language.empty);
  const staged = executor.scratch.folder();
  fs.writeFileSync(path.join(staged, name), language.empty);
  return toolchain.build(path.join(findEntry(key) ?? storeEntry(key, staged), name), language);
}
