import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

function cacheFolder(): string {
  return path.resolve(
    process.env.JUDGE_CACHE_DIR || envPaths('judge-harness', { suffix: '' }).cache,
    'builds',
  );
}

export function hash(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

export function entryPath(key: string): string {
  return path.join(cacheFolder(), key);
}

/** The entry's path if it is in the cache. Looking an entry up keeps it from expiring. */
export function findEntry(key: string): string | undefined {
  const entry = entryPath(key);
  try {
    fs.utimesSync(entry, new Date(), new Date());
    return entry;
  } catch {
    return undefined;
  }
}

/**
 * Copies a file or a folder into the cache. An entry appears whole, by a rename, so harnesses can share the cache
 * with no lock. A folder never changes once there: of two builds with one key, the first stays.
 */
export function storeEntry(key: string, source: string): string {
  const entry = entryPath(key);
  const staged = `${entry}.${randomUUID()}`;
  try {
    fs.cpSync(source, staged, { recursive: true });
    fs.renameSync(staged, entry);
  } catch (error) {
    fs.rmSync(staged, { recursive: true, force: true });
    if (!fs.existsSync(entry)) throw error;
  }
  return entry;
}

export function removeExpiredEntries(): void {
  for (const name of fs.readdirSync(cacheFolder())) {
    const entry = entryPath(name);
    const usedAt = fs.statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - usedAt > KEEP_MS) fs.rmSync(entry, { recursive: true, force: true });
  }
}
