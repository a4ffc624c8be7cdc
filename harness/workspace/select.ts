import fs from 'node:fs';
import path from 'node:path';
import { BUILT_IN, findLanguage, languageOf } from '../languages/registry.ts';
import type { Assignment, CaseSource, Problem, TestCase, Variant } from '../model/problem.ts';
import { UserError, type Warn } from '../util/errors.ts';
import { isFile, namesIn } from '../util/files.ts';
import { displayPath, stemOf } from '../util/paths.ts';
import { suggest } from '../util/suggest.ts';
import { loadProblem } from './load-problem.ts';
import { problemFromPath } from './problem-from-path.ts';
import { isNamed, lookUpVariant, nameVariants } from './variants.ts';
import {
  caseSourceAt,
  caseSourceOf,
  problemIds,
  solutionFiles,
  type Workspace,
  type WorkspaceOptions,
} from './workspace.ts';

/** Which problems, variants and cases a command works on. Paths are relative to `cwd`. */
export interface Selection extends WorkspaceOptions {
  /** By default each file's path tells its problem, and with no files every problem is taken. */
  problem?: string | undefined;
  /** A YAML file or a folder of pairs, in place of the workspace's cases. */
  cases?: string | undefined;
  /** Only the cases whose names match these globs. */
  case?: string | readonly string[] | undefined;
  /** A variant's name or a file, in place of the case file's reference. */
  reference?: string | undefined;
  /** Adds the known-wrong variants. */
  wrong?: boolean | undefined;
}

const NO_WORKSPACE = 'No workspace here: no folder at or above this one has solutions/ and cases/.';

export function resolveFile(workspace: Workspace, cwd: string, typed: string): string {
  const file = path.resolve(cwd, typed);
  if (!isFile(file)) throw new UserError(`${typed} is not a file.`);
  languageOf(workspace.languages, file);
  return path.join(fs.realpathSync(path.dirname(file)), path.basename(file));
}

function namedSource(workspace: Workspace, typed: string): CaseSource {
  const ids = problemIds(workspace);
  const wanted = typed.normalize('NFC');
  const id = ids.includes(wanted)
    ? wanted
    : ids.find((known) => known.toLowerCase() === wanted.toLowerCase());
  if (id !== undefined) return caseSourceOf(workspace, id);
  if (!workspace.exists) throw new UserError(`${NO_WORKSPACE} Give files with --cases.`);
  throw new UserError(
    `There is no problem "${typed}": cases/${typed}.yaml does not exist. ${suggest(typed, ids)}`,
  );
}

export function openProblem(workspace: Workspace, id: string, warn: Warn): Problem {
  const source = namedSource(workspace, id);
  return loadProblem(
    source,
    ['', 'wrong'].flatMap((folder) => solutionFiles(workspace, source.id, folder)),
    warn,
    workspace.judges,
  );
}

function groupByProblem(workspace: Workspace, files: readonly string[]): [CaseSource, string[]][] {
  const ids = problemIds(workspace);
  const groups = new Map<string, string[]>();
  for (const file of files) {
    const id = problemFromPath(file, workspace.root, ids);
    if (id === undefined) {
      const cure = 'Name the problem before the file, or give its cases with --cases.';
      throw new UserError(
        `Found no cases for ${displayPath(file)}: its path names no problem in cases/. ${cure}`,
      );
    }
    groups.set(id, [...(groups.get(id) ?? []), file]);
  }
  return [...groups].map(([id, group]) => [caseSourceOf(workspace, id), group]);
}

/** Every problem that has solutions. One that lacks a half is a warning, so that it is not passed over unseen. */
function wholeWorkspace(workspace: Workspace, warn: Warn): [CaseSource, string[]][] {
  if (!workspace.exists) throw new UserError(`${NO_WORKSPACE} Give files with --cases.`);
  const ids = problemIds(workspace);
  const solved = ids.filter((id) => solutionFiles(workspace, id).length > 0);
  if (solved.length === 0) {
    throw new UserError('Found no problem with both cases/ID.yaml and a solution in solutions/ID/.');
  }
  for (const id of ids) {
    if (!solved.includes(id)) warn(`Problem ${id} is skipped: solutions/${id}/ has no solutions.`);
  }
  for (const name of namesIn(path.join(workspace.root, 'solutions'))) {
    const id = name.normalize('NFC');
    if (!ids.includes(id) && solutionFiles(workspace, id).length > 0) {
      warn(`solutions/${id}/ is skipped: it has no cases.`);
    }
  }
  return solved.map((id) => [caseSourceOf(workspace, id), []]);
}

function findSources(workspace: Workspace, selection: Selection, warn: Warn): [CaseSource, string[]][] {
  const { cwd = '.', problem, cases } = selection;
  const files = (selection.files ?? []).map((file) => resolveFile(workspace, cwd, file));
  if (cases !== undefined) {
    const source = caseSourceAt(path.resolve(cwd, cases));
    return [[{ ...source, id: problem ?? source.id }, files]];
  }
  if (problem !== undefined) return [[namedSource(workspace, problem), files]];
  return files.length > 0 ? groupByProblem(workspace, files) : wholeWorkspace(workspace, warn);
}

function chooseReference(
  workspace: Workspace,
  { cwd = '.', reference = '' }: Selection,
  candidates: readonly string[],
): Variant {
  const file =
    candidates.find((candidate) => isNamed(candidate, reference)) ?? resolveFile(workspace, cwd, reference);
  return { name: stemOf(file), path: file };
}

async function filterCases(cases: TestCase[], patterns: readonly string[]): Promise<TestCase[]> {
  if (patterns.length === 0) return cases;
  const { default: picomatch } = await import('picomatch');
  const names = new Set(cases.map(({ name }) => name));
  // A case's own name always means that case, whatever glob signs it holds.
  const matchers = patterns
    .map((pattern) => pattern.normalize('NFC'))
    .map((pattern) =>
      names.has(pattern) || pattern === ''
        ? (name: string) => name === pattern
        : picomatch(pattern, { bash: true, dot: true }),
    );
  return cases.filter(({ name }) => matchers.some((matches) => matches(name)));
}

export async function select(workspace: Workspace, selection: Selection, warn: Warn): Promise<Assignment[]> {
  const patterns = [selection.case ?? []].flat();
  const assignments: Assignment[] = [];
  const caseNames: string[][] = [];
  for (const [source, files] of findSources(workspace, selection, warn)) {
    const own = solutionFiles(workspace, source.id);
    const wrong = solutionFiles(workspace, source.id, 'wrong');
    const chosen = files.length > 0 ? files : [...own, ...(selection.wrong ? wrong : [])];
    if (chosen.length === 0) {
      throw new UserError(
        `Found no solutions for ${source.id}. Put one in solutions/${source.id}/, or name a file.`,
      );
    }
    const problem = loadProblem(source, [...own, ...files, ...wrong], warn, workspace.judges);
    if (selection.reference !== undefined) {
      problem.reference = chooseReference(workspace, selection, [...files, ...own, ...wrong]);
    }
    for (const file of wrong.filter(
      (candidate) => selection.wrong && !lookUpVariant(problem.expect, candidate),
    )) {
      warn(`${displayPath(file)} is in wrong/, but must be AC: give it a verdict under "expect:".`);
    }
    const cases = await filterCases(problem.cases, patterns);
    caseNames.push(problem.cases.map(({ name }) => name));
    if (patterns.length === 0 || cases.length > 0) {
      assignments.push({ problem: { ...problem, cases }, variants: nameVariants(chosen) });
    }
  }
  if (assignments.length > 0) return assignments;
  throw new UserError(
    `No case matches "${patterns.join('", "')}". ${suggest(patterns[0] ?? '', caseNames.flat())}`,
  );
}

/** Splits `[PROBLEM] [FILE...]`: the first word is a problem unless it is, or looks like, a source file. */
export function splitOperands(operands: readonly string[]): Pick<Selection, 'problem' | 'files'> {
  const [first, ...rest] = operands;
  if (first === undefined) return {};
  const isSource =
    (isFile(first) && path.extname(first) !== '') || findLanguage(BUILT_IN, first) !== undefined;
  return isSource ? { files: operands } : { problem: first, files: rest };
}
