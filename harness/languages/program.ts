import path from 'node:path';
import type { Limits } from '../model/problem.ts';
import { KB } from '../util/units.ts';
import { fill, type Language, type Variables } from './language.ts';

/** A source that has been built, ready to run any number of times. */
export interface Program {
  language: Language;
  /** The user's source. */
  path: string;
  /** The build's folder. */
  folder: string;
  /** The source as the compiler saw it: a name in `folder`, or an absolute path. */
  source: string;
  dependencies: string[];
  variables: Variables;
}

export function variablesOf({ folder, source, variables }: Program): Variables {
  const binary = path.join(folder, process.platform === 'win32' ? 'Main.exe' : 'Main');
  return { ...variables, dir: folder, source: path.resolve(folder, source), binary };
}

export function commandOf(program: Program, { memoryKb }: Limits): string[] {
  return fill(program.language.run, { ...variablesOf(program), memoryMb: String(Math.ceil(memoryKb / KB)) });
}
