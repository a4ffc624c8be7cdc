import fs from 'node:fs';
import path from 'node:path';
import { caseFileSchema } from '../config/case-schema.ts';
import { YamlFile } from '../config/yaml-file.ts';
import { findTestlib, TESTLIB_CURE, usesTestlib } from '../languages/testlib.ts';
import type { ImportResult } from '../model/import-result.ts';
import { displayPath } from '../util/paths.ts';
import { writeNewFile } from '../util/write-file.ts';
import { addCases, rewriteYaml, safeName } from '../workspace/add-cases.ts';
import { caseSourceOf, entryNamed, solutionFiles, type Workspace } from '../workspace/workspace.ts';
import type { Imported } from './imported.ts';
import { withSettingsAdded } from './settings-text.ts';
import { checkId, STARTER_CASE_FILE } from './starter.ts';

export interface Destination {
  workspace: Workspace;
  id?: string | undefined;
  kind: string;
  /** The folder that the source is in, from which the user's testlib.h is looked for. */
  origin?: string;
}

function inFolder(folder: string, files = new Map<string, Buffer>()): [string, Buffer][] {
  return [...files].map(([name, content]) => [path.join(folder, name), content]);
}

/** The case file as it stands. What `judge new` wrote, if it is untouched, is only a placeholder. */
function currentCaseFile(file: string): YamlFile {
  const existing = fs.existsSync(file) ? YamlFile.read(file) : undefined;
  return existing && existing.source !== STARTER_CASE_FILE
    ? existing
    : new YamlFile(displayPath(file), 'cases: []\n');
}

/** Adds to the workspace whatever of a problem it lacks. No file or setting that exists is changed. */
export function store(imported: Imported, { workspace, id: typed, kind, origin }: Destination): ImportResult {
  const id = typed === undefined ? safeName(imported.id) || 'problem' : checkId(typed);
  const source = caseSourceOf(workspace, id);
  const caseFile = source.yaml ?? `${source.folder}.yaml`;
  const solutions = entryNamed(path.join(workspace.root, 'solutions'), id);

  // Everything that can be refused is read before anything is written.
  const { text, added, kept } = withSettingsAdded(currentCaseFile(caseFile), imported.settings);
  new YamlFile(displayPath(caseFile), text).parse(caseFileSchema);
  Array.from(imported.cases(), ({ name }) => name);

  const wanted = [...inFolder(source.folder, imported.programs), ...inFolder(solutions, imported.solutions)];
  const files = wanted.flatMap(([file, content]) => (writeNewFile(file, content) ? file : []));
  fs.mkdirSync(solutions, { recursive: true });
  if (added.length > 0 || !fs.existsSync(caseFile) || YamlFile.read(caseFile).source === STARTER_CASE_FILE) {
    rewriteYaml(caseFile, text);
  }
  const { added: cases, disputed } = addCases({ ...source, yaml: caseFile }, imported.cases());

  const leftOut = [
    ...imported.leftOut,
    ...kept.map((key) => `the source's "${key}": the case file has its own`),
    ...disputed.map((name) => `another answer to the input of the case ${name}`),
  ];
  if (wanted.some(([file]) => usesTestlib(file)) && !findTestlib(source.folder)) {
    const [found, copy] = [origin && findTestlib(origin), path.join(workspace.root, 'cases', 'testlib.h')];
    if (found && writeNewFile(copy, fs.readFileSync(path.join(found, 'testlib.h')))) files.push(copy);
    else leftOut.push(`a header. ${TESTLIB_CURE}`);
  }

  const { title = null, generators = [] } = imported.settings;
  const isSolved = solutionFiles(workspace, id).length > 0;
  const next = [
    'judge',
    ...(!isSolved ? ['new', id] : generators.length > 0 ? ['stress', id, 'YOUR_SOLUTION'] : ['run', id]),
  ];
  return {
    version: 1,
    id,
    source: kind,
    title,
    cases,
    settings: added,
    files: files.map(displayPath),
    leftOut,
    next,
  };
}
