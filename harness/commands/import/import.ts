import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportResult } from '../../model/import-result.ts';
import { UserError } from '../../util/errors.ts';
import { isFolder } from '../../util/files.ts';
import { sortNaturally } from '../../util/paths.ts';
import { readSlice } from '../../util/read-slice.ts';
import { readText } from '../../util/text.ts';
import { MB } from '../../util/units.ts';
import type { Workspace } from '../../problems/workspace/workspace.ts';
import { baekjoonPage } from './baekjoon-page.ts';
import { companion, cph } from './companion.ts';
import type { Imported, Tree } from './imported.ts';
import { kattisPackage } from './kattis.ts';
import { pairs } from './pairs.ts';
import { store, vet } from './store.ts';
import { testcaseAc } from './testcase-ac.ts';
import { folderTree, subtree } from './tree.ts';

/** The first that recognises a source reads it. */
const TREE_IMPORTERS = [kattisPackage, testcaseAc, pairs];
const TEXT_IMPORTERS = [cph, companion, baekjoonPage];

export const TEXT_LIMIT_BYTES = 16 * MB;

interface Found {
  kind: string;
  imported: Imported;
}

/** The packages that lie in a folder's folders, at any depth. */
function packagesIn(tree: Tree): Tree[] {
  const folders = new Set(tree.names.flatMap((name) => /^([^/]+)\//.exec(name)?.[1] ?? []));
  return sortNaturally([...folders], (name) => name).flatMap((folder) => {
    const inner = subtree(tree, folder);
    return TREE_IMPORTERS.some((importer) => importer.isPackage && importer.recognises(inner))
      ? inner
      : packagesIn(inner);
  });
}

function readTree(tree: Tree, { languages }: Workspace): Found[] {
  const importerOf = (one: Tree) => TREE_IMPORTERS.find((importer) => importer.recognises(one));
  const packages = importerOf(tree)?.isPackage ? [] : packagesIn(tree);
  return (packages.length > 0 ? packages : [tree]).flatMap((one) => {
    const importer = importerOf(one);
    try {
      return importer ? { kind: importer.kind, imported: importer.read(one, languages) } : [];
    } catch (error) {
      throw error instanceof UserError && one !== tree
        ? new UserError(`In ${one.name}: ${error.message}`)
        : error;
    }
  });
}

async function readProblems(source: string, workspace: Workspace): Promise<Found[]> {
  if (isFolder(source)) return readTree(folderTree(source), workspace);
  if (readSlice(source, 0, 2).toString() === 'PK') {
    return readTree(await (await import('./zip.ts')).zipTree(source), workspace);
  }
  const text = readText(source, TEXT_LIMIT_BYTES, 'Import large cases as a folder of pairs.');
  const importer = TEXT_IMPORTERS.find((candidate) => candidate.recognises(text, source));
  return importer ? [{ kind: importer.kind, imported: importer.read(text, source) }] : [];
}

/** Imports each problem that a file or a folder holds. */
export async function importSource(
  typed: string,
  workspace: Workspace,
  id: string | undefined,
  signal: AbortSignal,
): Promise<ImportResult[]> {
  if (/^https?:/.test(typed)) {
    throw new UserError(
      'judge never contacts a site. Save the page and import the file, or use judge listen.',
    );
  }
  const source = path.resolve(typed);
  if (!fs.existsSync(source)) throw new UserError(`${typed} does not exist.`);

  const found = await readProblems(source, workspace);
  if (found.length === 0) {
    const kinds = [...TEXT_IMPORTERS, ...TREE_IMPORTERS].map(({ kind }) => kind).join(', ');
    throw new UserError(`${typed} is none of these: ${kinds}.`);
  }
  if (id !== undefined && found.length > 1) {
    throw new UserError(
      `${typed} holds ${found.length} problems, and --id can name only one. Import them one by one.`,
    );
  }
  const origin = isFolder(source) ? source : path.dirname(source);
  const vetted = [];
  for (const one of found) {
    vetted.push({ ...one, warnings: vet(one.imported) });
    await nextTurn(undefined, { signal });
  }
  const results = [];
  for (const { kind, imported, warnings } of vetted) {
    results.push(await store(imported, { workspace, id, kind, origin, signal }, warnings));
  }
  return results;
}
