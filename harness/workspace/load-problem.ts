import path from 'node:path';
import { UserError, type Warn } from '../model/errors.ts';
import { filesBelow } from '../model/files.ts';
import { displayPath, stemOf } from '../model/paths.ts';
import type { Problem, TestCase, Variant } from '../model/problem.ts';
import { suggest } from '../model/suggest.ts';
import { KB } from '../model/units.ts';
import { type CaseFile, caseFileSchema, DEFAULT_COMPARISON } from './case-schema.ts';
import { checkForLostText } from './lost-text.ts';
import { findPairs } from './pairs.ts';
import { cleanText } from './text.ts';
import { isNamed } from './variants.ts';
import type { CaseSource } from './workspace.ts';
import { YamlFile } from './yaml-file.ts';

export function inlineCases({ cases }: CaseFile): TestCase[] {
  return cases.map(({ name, input, output }, index) => ({
    name: name?.trim().normalize('NFC') || `case-${index + 1}`,
    input: { text: cleanText(input) },
    output: output === undefined ? undefined : { text: cleanText(output) },
  }));
}

export function pairedCases(folder: string, warn: Warn): TestCase[] {
  const { pairs, strays } = findPairs(filesBelow(folder));
  for (const stray of strays)
    warn(`${displayPath(path.join(folder, stray))} is not used: it has no input file of its own.`);
  return pairs.map(({ name, input, output }) => ({
    name,
    input: { file: path.join(folder, input) },
    output: output === undefined ? undefined : { file: path.join(folder, output) },
  }));
}

function checkNamesDiffer(inline: readonly TestCase[], paired: readonly TestCase[], yaml: YamlFile): void {
  const inFiles = new Set(paired.map(({ name }) => name));
  const seen = new Set<string>();
  for (const [index, { name }] of inline.entries()) {
    if (seen.has(name) || inFiles.has(name)) {
      const other = seen.has(name) ? 'an earlier case' : 'a pair of files';
      throw yaml.error(
        ['cases', index, 'name'],
        `Duplicate name: ${other} is also called "${name}". Rename one.`,
      );
    }
    seen.add(name);
  }
}

function findReference(name: string, candidates: readonly string[], yaml: YamlFile): Variant {
  const file = candidates.find((candidate) => isNamed(candidate, name));
  if (file) return { name, path: file };
  throw yaml.error(['reference'], `No variant is called "${name}". ${suggest(name, candidates.map(stemOf))}`);
}

function byName<T>(record: Record<string, T> = {}): Map<string, T> {
  return new Map(Object.entries(record).map(([name, value]) => [name.normalize('NFC'), value]));
}

/** `solutions` are the files among which the reference is looked for. */
export function loadProblem(
  { id, yaml: file, folder }: CaseSource,
  solutions: readonly string[],
  warn: Warn,
): Problem {
  const yaml = file === undefined ? new YamlFile(id, 'cases: []') : YamlFile.read(file);
  checkForLostText(yaml, warn);
  const settings = yaml.parse(caseFileSchema);
  const [inline, paired] = [inlineCases(settings), pairedCases(folder, warn)];
  checkNamesDiffer(inline, paired, yaml);

  const { limits, reference } = settings;
  return {
    id,
    title: settings.title,
    limits: { timeMs: limits?.time ?? 2000, memoryKb: limits?.memory ?? 256 * KB },
    languageBonus: limits?.languageBonus ?? true,
    comparison: settings.compare ?? DEFAULT_COMPARISON,
    reference: reference ? findReference(reference, solutions, yaml) : undefined,
    expect: byName(settings.expect),
    languages: byName(settings.languages),
    cases: [...inline, ...paired],
  };
}

export function requireCases({ id, cases }: Problem): void {
  if (cases.length > 0) return;
  throw new UserError(
    `Problem ${id} has no cases. List some under "cases:" in its YAML file, or add .in/.out pairs.`,
  );
}

/** A problem with the default rules and these cases. */
export function plainProblem(id: string, cases: TestCase[]): Problem {
  return { ...loadProblem({ id, yaml: undefined, folder: '' }, [], () => {}), cases };
}
