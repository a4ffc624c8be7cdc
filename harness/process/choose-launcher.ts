import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { assetPath } from '../util/assets.ts';
import { UserError } from '../util/errors.ts';
import { KB } from '../util/units.ts';
import { hash, readEntry, writeEntry } from './cache.ts';
import type { Scratch } from './scratch.ts';

export interface LauncherProgram {
  command: string[];
  /** Whether it reports CPU time and peak memory. */
  measures: boolean;
}

/** Node cannot raise its own stack limit, so a shell does it for a command and all that the command starts. */
export function withStack(command: readonly string[], stackKb: number): string[] {
  if (process.platform === 'win32') return [...command];
  return [
    '/bin/sh',
    '-c',
    `ulimit -s ${Math.ceil(stackKb)} 2>/dev/null || ulimit -s hard; exec "$@"`,
    'sh',
    ...command,
  ];
}

/** Puts the launcher at `binary`, from the cache or from a compiler. Returns whether it could. */
async function placeLauncher(binary: string, scratch: Scratch): Promise<boolean> {
  const source = assetPath('launcher.c');
  const key = `launcher-${process.platform}-${process.arch}-${hash(fs.readFileSync(source, 'utf8') + fs.readFileSync(assetPath('supervise.h'), 'utf8'))}`;
  const cached = readEntry(key);
  if (cached) {
    fs.writeFileSync(binary, cached, { mode: 0o700 });
    return true;
  }

  const { execa } = await import('execa');
  for (const compiler of ['cc', 'gcc', 'clang']) {
    const options = { reject: false, env: { TMPDIR: scratch.root } };
    if ((await execa(compiler, ['-O2', '-o', binary, source], options)).failed) continue;
    writeEntry(key, fs.readFileSync(binary));
    return true;
  }
  return false;
}

function requireExecutable(binary: string): void {
  try {
    fs.accessSync(binary, fs.constants.X_OK);
  } catch {
    throw new UserError(`No program may be run in ${os.tmpdir()}. Set TMPDIR to a folder where one may.`);
  }
}

export async function chooseLauncher(scratch: Scratch): Promise<LauncherProgram> {
  const portable = [process.execPath, assetPath('portable-launcher.cjs')];
  if (process.platform === 'win32') return { command: portable, measures: false };
  const binary = path.join(scratch.root, 'launcher');
  if (!(await placeLauncher(binary, scratch))) {
    return { command: withStack(portable, 512 * KB), measures: false };
  }
  requireExecutable(binary);
  return { command: [binary], measures: true };
}
