import fs from 'node:fs';
import path from 'node:path';
import type { ImportResult } from '../model/import-result.ts';
import { UserError } from '../util/errors.ts';
import { isFolder } from '../util/files.ts';
import { readSlice } from '../util/read-slice.ts';
import { readText } from '../util/text.ts';
import { MB } from '../util/units.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { baekjoonPage } from './baekjoon-page.ts';
import { companion, cph } from './companion.ts';
import { kattis } from './kattis.ts';
import { pairs } from './pairs.ts';
import { store } from './store.ts';
import { testcaseAc } from './testcase-ac.ts';
import { folderTree, zipTree } from './tree.ts';

/** The first that recognises a source reads it. */
const TREE_IMPORTERS = [kattis, testcaseAc, pairs];
const TEXT_IMPORTERS = [cph, companion, baekjoonPage];

export const TEXT_LIMIT_BYTES = 16 * MB;

export function importSource(typed: string, workspace: Workspace, id?: string): ImportResult {
  if (/^https?:/.test(typed)) {
    throw new UserError(
      'judge never contacts a site. Save the page and import the file, or use judge listen.',
    );
  }
  const source = path.resolve(typed);
  if (!fs.existsSync(source)) throw new UserError(`${typed} does not exist.`);

  const tree = isFolder(source)
    ? folderTree(source)
    : readSlice(source, 0, 2).toString() === 'PK'
      ? zipTree(source)
      : undefined;
  if (tree) {
    const importer = TREE_IMPORTERS.find((candidate) => candidate.recognises(tree));
    const origin = isFolder(source) ? source : path.dirname(source);
    if (importer) {
      return store(importer.read(tree, workspace.languages), { workspace, id, kind: importer.kind, origin });
    }
  } else {
    const text = readText(source, TEXT_LIMIT_BYTES, 'Import large cases as a folder of pairs.');
    const importer = TEXT_IMPORTERS.find((candidate) => candidate.recognises(text, source));
    if (importer) return store(importer.read(text, source), { workspace, id, kind: importer.kind });
  }
  const kinds = [...TEXT_IMPORTERS, ...TREE_IMPORTERS].map(({ kind }) => kind).join(', ');
  throw new UserError(`${typed} is none of these: ${kinds}.`);
}
