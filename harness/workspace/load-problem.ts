import path from 'node:path';
import { type CaseFile, caseFileSchema, type HelperEntry } from '../config/case-schema.ts';
import { DEFAULT_COMPARISON } from '../config/comparison-schema.ts';
import { checkForLostText } from '../config/lost-text.ts';
import { YamlFile } from '../config/yaml-file.ts';
import { parseFormat } from '../format/parse-format.ts';
import { FormatError } from '../format/tokens.ts';
import type { Language } from '../languages/language.ts';
import { BUILT_IN, languageNamed } from '../languages/registry.ts';
import type { Format } from '../model/format.ts';
import type { CaseSource, Helper, Problem, TestCase, Variant } from '../model/problem.ts';
import { messageOf, UserError, type Warn } from '../util/errors.ts';
import { filesBelow, isFile } from '../util/files.ts';
import { displayPath, stemOf } from '../util/paths.ts';
import { nearMiss, suggest } from '../util/suggest.ts';
import { cleanText } from '../util/text.ts';
import { KB } from '../util/units.ts';
import { findPairs } from './pairs.ts';
import { isNamed } from './variants.ts';

export function inlineCases({ cases }: CaseFile): TestCase[] {
  return cases.map(({ name, input, output }, index) => ({
    name: name?.trim().normalize('NFC') || `case-${index + 1}`,
    input: { text: cleanText(input) },
    output: output === undefined ? undefined : { text: cleanText(output) },
  }));
}

export function pairedCases(folder: string, warn: Warn): TestCase[] {
  const { pairs, strays } = findPairs(filesBelow(folder));
  for (const stray of strays) {
    warn(`${displayPath(path.join(folder, stray))} is not used: it has no input file of its own.`);
  }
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

function readFormat(text: string, yaml: YamlFile): Format {
  try {
    return parseFormat(text);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const start = yaml.offsetOf(['format']);
    const [header = '', ...lines] = yaml.source.slice(start).split('\n', (error.line ?? 0) + 1);
    const isBlock = /:\s*\|/.test(header);
    const offset = isBlock ? start + [header, ...lines].join('\n').length : start;
    throw yaml.error(
      offset,
      `In the format, ${error.message}${isBlock ? '' : ' A format of several lines goes under |.'}`,
    );
  }
}

/** A name that matches no file may be for one that is not here, so only a near miss is worth a warning. */
function warnOfMisspeltNames(
  settings: CaseFile,
  solutions: readonly string[],
  yaml: YamlFile,
  warn: Warn,
): void {
  for (const key of ['expect', 'languages'] as const) {
    const names = Object.keys(settings[key] ?? {});
    const unnamed = solutions.filter((file) => !names.some((name) => isNamed(file, name))).map(stemOf);
    for (const name of names.filter((typed) => !solutions.some((file) => isNamed(file, typed)))) {
      const nearest = nearMiss(name, unnamed);
      if (nearest) {
        warn(
          `${yaml.place(yaml.offsetOf([key, name]))}: No variant is called "${name}". Did you mean "${nearest}"?`,
        );
      }
    }
  }
}

function checkLanguagesExist(settings: CaseFile, languages: readonly Language[], yaml: YamlFile): void {
  for (const [variant, typed] of Object.entries(settings.languages ?? {})) {
    try {
      languageNamed(languages, typed);
    } catch (error) {
      throw yaml.error(['languages', variant], messageOf(error));
    }
  }
}

function byName<T>(record: Record<string, T> = {}): Map<string, T> {
  return new Map(Object.entries(record).map(([name, value]) => [name.normalize('NFC'), value]));
}

/** `solutions` are the files among which the reference is looked for. */
export function loadProblem(
  source: CaseSource,
  solutions: readonly string[],
  warn: Warn,
  languages = BUILT_IN,
): Problem {
  const { id, yaml: file, folder } = source;
  const yaml = file === undefined ? new YamlFile(id, 'cases: []') : YamlFile.read(file);
  checkForLostText(yaml, warn);
  const settings = yaml.parse(caseFileSchema);
  const [inline, paired] = [inlineCases(settings), pairedCases(folder, warn)];
  checkNamesDiffer(inline, paired, yaml);
  checkLanguagesExist(settings, languages, yaml);

  warnOfMisspeltNames(settings, solutions, yaml, warn);
  const helperAt =
    (key: string) =>
    (
      { program, protocol = 'testlib', args = [], once = false, trim = false }: HelperEntry,
      index: number,
    ): Helper => {
      const found = path.resolve(folder, program);
      if (!isFile(found)) throw yaml.error([key, index], `${displayPath(found)} does not exist.`);
      return { path: found, protocol, args, once, trim };
    };
  const { limits, reference } = settings;
  return {
    id,
    source,
    title: settings.title,
    limits: { timeMs: limits?.time ?? 2000, memoryKb: limits?.memory ?? 256 * KB },
    languageBonus: limits?.languageBonus ?? true,
    comparison: settings.compare ?? DEFAULT_COMPARISON,
    reference: reference ? findReference(reference, solutions, yaml) : undefined,
    expect: byName(settings.expect),
    languages: byName(settings.languages),
    format: settings.format === undefined ? undefined : readFormat(settings.format, yaml),
    hooks: [path.join(folder, 'problem.ts')].find(isFile),
    generators: settings.generators?.map(helperAt('generators')) ?? [],
    validators: settings.validators?.map(helperAt('validators')) ?? [],
    checker: settings.checker && helperAt('checker')(settings.checker, 0),
    interactor: settings.interactor && helperAt('interactor')(settings.interactor, 0),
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
  return { ...loadProblem({ id, yaml: undefined, folder: '' }, [], () => {}), hooks: undefined, cases };
}
