/** What lies at the top of cases/ and solutions/. Each is read once, however many problems are then looked up. */
import path from 'node:path';
import { isFolder, namesIn } from '../../util/files.ts';
import { getOrAdd } from '../../util/memoize.ts';
import { sortNaturally, stemOf } from '../../util/paths.ts';

const YAML = /\.ya?ml$/i;

/** Names as the disk spells them, by the id of their problem. macOS stores Hangul decomposed, and an id is composed. */
export interface Listing {
  ids: readonly string[];
  caseFiles: ReadonlyMap<string, string[]>;
  caseFolders: ReadonlyMap<string, string>;
  solutionFolders: ReadonlyMap<string, string>;
}

function byId(names: readonly string[]): Map<string, string> {
  return new Map(names.map((name) => [name.normalize('NFC'), name]));
}

export function readListing(root: string): Listing {
  const cases = path.join(root, 'cases');
  const names = namesIn(cases);
  const caseFiles = new Map<string, string[]>();
  for (const name of names.filter((one) => YAML.test(one))) {
    getOrAdd(caseFiles, stemOf(name), () => []).push(name);
  }
  const caseFolders = byId(names.filter((name) => !YAML.test(name) && isFolder(path.join(cases, name))));
  return {
    ids: sortNaturally([...new Set([...caseFiles.keys(), ...caseFolders.keys()])], (id) => id),
    caseFiles,
    caseFolders,
    solutionFolders: byId(namesIn(path.join(root, 'solutions'))),
  };
}
