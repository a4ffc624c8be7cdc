import path from 'node:path';
import type { Language, NodeTarget } from '../languages/language.ts';
import { BUILT_IN, findLanguage } from '../languages/registry.ts';
import { UserError } from '../model/errors.ts';
import { ancestors, isFile, isFolder, namesIn } from '../model/files.ts';
import { displayPath, sortNaturally, stemOf } from '../model/paths.ts';

export interface Workspace {
  root: string;
  /** False when no workspace was found, and `root` is just the current folder. */
  exists: boolean;
  languages: readonly Language[];
  node: NodeTarget;
}

/** Where a problem's cases are kept. Either may be absent. */
export interface CaseSource {
  id: string;
  yaml: string | undefined;
  /** For pairs, hooks and helper programs. */
  folder: string;
}

const YAML = /\.ya?ml$/i;

/** The nearest folder with `solutions/` and `cases/`, or failing that with `cases/` alone. */
function findRoot(starts: readonly string[]): string | undefined {
  const folders = starts.flatMap(ancestors).filter((folder) => isFolder(path.join(folder, 'cases')));
  return folders.find((folder) => isFolder(path.join(folder, 'solutions'))) ?? folders[0];
}

/** Looks upwards from the current folder, and then from the folders of the files given. */
export function openWorkspace(cwd: string, files: readonly string[] = []): Workspace {
  const root = findRoot([cwd, ...files.map((file) => path.dirname(path.resolve(cwd, file)))]);
  return {
    root: root ?? cwd,
    exists: root !== undefined,
    languages: BUILT_IN,
    node: { version: '16.13', binary: process.execPath },
  };
}

/** The entry of a folder with this name, whichever way its Hangul is composed. */
export function entryNamed(folder: string, name: string): string {
  return path.join(folder, namesIn(folder).find((entry) => entry.normalize('NFC') === name) ?? name);
}

export function problemIds({ root }: Workspace): string[] {
  const folder = path.join(root, 'cases');
  const ids = namesIn(folder).flatMap((name) => {
    if (YAML.test(name)) return stemOf(name);
    return isFolder(path.join(folder, name)) ? name.normalize('NFC') : [];
  });
  return sortNaturally([...new Set(ids)], (id) => id);
}

export function caseSourceOf({ root }: Workspace, id: string): CaseSource {
  const folder = path.join(root, 'cases');
  const [yaml, twin] = namesIn(folder).filter((name) => YAML.test(name) && stemOf(name) === id);
  if (twin) throw new UserError(`cases/${yaml} and cases/${twin} are both problem ${id}. Keep one of them.`);
  return { id, yaml: yaml && path.join(folder, yaml), folder: entryNamed(folder, id) };
}

/** What `--cases` names: a YAML file with the folder of the same name beside it, or a folder of pairs. */
export function caseSourceAt(location: string): CaseSource {
  if (isFolder(location))
    return { id: path.basename(location).normalize('NFC'), yaml: undefined, folder: location };
  if (!isFile(location))
    throw new UserError(`${displayPath(location)} does not exist. --cases takes a YAML file or a folder.`);
  const { dir, name } = path.parse(location);
  return { id: stemOf(location), yaml: location, folder: path.join(dir, name) };
}

/** The sources directly in `solutions/ID/`, or in its `wrong/` folder. */
export function solutionFiles({ root, languages }: Workspace, id: string, subfolder = ''): string[] {
  const folder = path.join(entryNamed(path.join(root, 'solutions'), id), subfolder);
  return sortNaturally(namesIn(folder), (name) => name)
    .filter((name) => findLanguage(languages, name) && !/\.(d|test|spec)\.[cm]?[jt]s$/.test(name))
    .map((name) => path.join(folder, name))
    .filter(isFile);
}
