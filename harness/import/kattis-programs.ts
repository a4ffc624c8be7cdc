import picomatch from 'picomatch';
import * as z from 'zod';
import type { Language } from '../languages/language.ts';
import { findLanguage } from '../languages/registry.ts';
import type { Verdict } from '../model/verdict.ts';
import { freeName, safeName } from '../workspace/add-cases.ts';
import type { Tree } from './imported.ts';
import { safeFileName, yamlIn } from './tree.ts';

/** Kattis has no MLE or OLE: running out of memory is a run-time error there, and too much output is wrong. */
const VERDICTS: Partial<Record<string, Verdict[]>> = {
  AC: ['AC'],
  WA: ['WA', 'OLE'],
  TLE: ['TLE'],
  RTE: ['RE', 'MLE'],
};

/** The Kattis verdicts that each folder of submissions stands for. */
const FOLDERS: Partial<Record<string, string[]>> = {
  accepted: ['AC'],
  wrong_answer: ['WA'],
  time_limit_exceeded: ['TLE'],
  run_time_error: ['RTE'],
  brute_force: ['TLE', 'RTE'],
  rejected: ['WA', 'TLE', 'RTE'],
  partially_accepted: ['WA', 'TLE', 'RTE'],
};

const verdictList = z.array(z.string()).optional();
const rulesSchema = z.record(
  z.string(),
  z.union([z.object({ permitted: verdictList, required: verdictList }), z.string()]),
);

/** A program is one file, or a folder of files. */
export interface KattisProgram {
  name: string;
  files: string[];
  /** The file to build, if there is exactly one and its language is known. */
  main: string | undefined;
}

export function programOf(tree: Tree, name: string, languages: readonly Language[]): KattisProgram {
  const files = tree.names.filter((file) => file === name || file.startsWith(`${name}/`));
  const isPython2 = (file: string): boolean => /^#!.*python2/.test(tree.read(file).toString('latin1', 0, 80));
  const sources = files.filter((file) => findLanguage(languages, file) && !isPython2(file));
  return { name, files, main: sources.length === 1 ? sources[0] : undefined };
}

export function programsIn(tree: Tree, folder: string, languages: readonly Language[]): KattisProgram[] {
  const depth = folder.split('/').length + 1;
  const names = tree.names
    .filter((name) => name.startsWith(`${folder}/`))
    .map((name) => name.split('/', depth).join('/'));
  return [...new Set(names)].toSorted().map((name) => programOf(tree, name, languages));
}

export function unsupported({ name }: KattisProgram): string {
  return `${name}: not one source in a known language`;
}

/** Puts a program's files into a folder of their own, and returns the path of the one to build. */
export function copyProgram(
  tree: Tree,
  { name, files, main = '' }: KattisProgram,
  into: Map<string, Buffer>,
): string {
  const pathOf = (file: string): string => `${safeName(name.replace(/\.\w+$/, ''))}/${safeFileName(file)}`;
  for (const file of files) into.set(pathOf(file), tree.read(file));
  return pathOf(main);
}

/** Accepted submissions become variants, and the others known-wrong ones with the verdicts that they declare. */
export function readSubmissions(tree: Tree, languages: readonly Language[]) {
  const rules = Object.entries(yamlIn(tree, 'submissions/submissions.yaml').parse(rulesSchema));
  const folders = new Set(tree.names.flatMap((name) => /^submissions\/([^/]+)\//.exec(name)?.[1] ?? []));
  const solutions = new Map<string, Buffer>();
  const expect: Record<string, Verdict[]> = {};
  const [taken, leftOut]: [Set<string>, string[]] = [new Set(), []];

  for (const folder of [...folders].toSorted()) {
    for (const program of programsIn(tree, `submissions/${folder}`, languages)) {
      const own = program.name.slice('submissions/'.length);
      const rule = rules.findLast(
        ([glob, value]) =>
          typeof value === 'object' &&
          (value.required ?? value.permitted) &&
          glob !== '' &&
          picomatch([glob, `${glob}/**`])(own),
      )?.[1];
      const declared = typeof rule === 'object' ? (rule.required ?? rule.permitted) : FOLDERS[folder];
      if (!declared || !program.main || program.files.length > 1) {
        leftOut.push(declared ? unsupported(program) : `${program.name}: its folder declares no verdict`);
        continue;
      }
      const isRight = declared.join() === 'AC';
      const [stem = '', extension] = safeFileName(program.main).split(/(?=\.[^.]*$)/);
      const name = `${isRight ? '' : 'wrong/'}${freeName(`${extension}/${stem}`, taken).split('/')[1]}${extension}`;
      solutions.set(name, tree.read(program.main));
      if (!isRight) expect[name] = declared.flatMap((verdict) => VERDICTS[verdict] ?? []);
    }
  }
  return { solutions, expect, leftOut };
}
