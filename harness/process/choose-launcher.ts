import fs from 'node:fs';
import path from 'node:path';
import { assetPath } from '../util/assets.ts';
import { findEntry, hash, storeEntry } from './cache.ts';
import type { Scratch } from './scratch.ts';

export interface LauncherProgram {
  command: string[];
  /** Whether it reports CPU time and peak memory. */
  measures: boolean;
}

/** Node cannot raise its own stack limit, so a shell does it once for all that the launcher will start. */
const RAISE_STACK = ['/bin/sh', '-c', 'ulimit -s 524288 || ulimit -s hard; exec "$@"', 'sh'];

async function compileLauncher(scratch: Scratch): Promise<string | undefined> {
  const source = assetPath('launcher.c');
  const key = `launcher-${process.platform}-${process.arch}-${hash(fs.readFileSync(source))}`;
  const cached = findEntry(key);
  if (cached) return cached;

  const { execa } = await import('execa');
  const binary = path.join(scratch.folder(), 'launcher');
  for (const compiler of ['cc', 'gcc', 'clang']) {
    const options = { reject: false, env: { TMPDIR: scratch.root } };
    const { failed } = await execa(compiler, ['-O2', '-o', binary, source], options);
    if (!failed) return storeEntry(key, binary);
  }
  return undefined;
}

export async function chooseLauncher(scratch: Scratch): Promise<LauncherProgram> {
  const portable = [process.execPath, assetPath('portable-launcher.cjs')];
  if (process.platform === 'win32') return { command: portable, measures: false };
  const binary = await compileLauncher(scratch);
  return binary
    ? { command: [binary], measures: true }
    : { command: [...RAISE_STACK, ...portable], measures: false };
}
