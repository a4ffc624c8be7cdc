import fs from 'node:fs';
import { findEntry, hash, removeExpiredEntries, storeEntry } from '../process/cache.ts';
import type { Scratch } from '../process/scratch.ts';
import { isFile } from '../util/files.ts';
import type { Program } from './program.ts';

/**
 * What a source imports is known only after a build, so there are two steps. A recipe (the source, the commands,
 * the compiler's version) leads to a manifest of the files that were read. The recipe and those files' contents
 * lead to the build's folder.
 */
export type Manifest = Pick<Program, 'source' | 'dependencies' | 'variables'>;

export function fingerprint(files: readonly string[]): string {
  return files.map((file) => (isFile(file) ? hash(fs.readFileSync(file)) : 'missing')).join();
}

function folderKey(recipe: string, manifest: Manifest): string {
  return hash(recipe + JSON.stringify(manifest) + fingerprint(manifest.dependencies));
}

export function findBuild(recipe: string): (Manifest & { folder: string }) | undefined {
  const file = findEntry(`${hash(recipe)}.json`);
  if (!file) return undefined;
  const manifest: Manifest = JSON.parse(fs.readFileSync(file, 'utf8'));
  const folder = findEntry(folderKey(recipe, manifest));
  return folder ? { ...manifest, folder } : undefined;
}

/** Returns the build's folder in the cache. */
export function storeBuild(recipe: string, manifest: Manifest, folder: string, scratch: Scratch): string {
  const stored = storeEntry(folderKey(recipe, manifest), folder);
  storeEntry(`${hash(recipe)}.json`, scratch.file(JSON.stringify(manifest)));
  removeExpiredEntries();
  return stored;
}
