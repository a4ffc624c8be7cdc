import path from 'node:path';
import * as z from 'zod';
import { amount, keys, kilobytes, milliseconds, oneOrMany, readAs, text } from '../config/schema-parts.ts';
import { YamlFile } from '../config/yaml-file.ts';
import { type Command, fill, type Language, NO_BONUS, type NodeTarget } from '../languages/language.ts';
import { BUILT_IN } from '../languages/registry.ts';
import { isFile } from '../util/files.ts';
import { suggest } from '../util/suggest.ts';

export const SETTINGS_FILE = 'judge.yaml';

export interface Settings {
  languages: readonly Language[];
  node: Partial<NodeTarget>;
  template?: string | undefined;
}

export function parseNodeVersion(typed: string): string | undefined {
  return /^v?(\d+(?:\.\d+){0,2})$/i.exec(typed)?.[1];
}

const command = z.union([
  readAs(
    (typed) => (typed === '' || /["'|&;<>]/.test(typed) ? undefined : typed.split(/\s+/)),
    () => 'No shell reads a command. For an argument with spaces or signs, write the command as a list.',
  ),
  z.array(text).min(1),
]);

const languageEntry = keys({
  name: text.optional(),
  extensions: oneOrMany(text.transform((typed) => typed.toLowerCase().replace(/^\*?\.?/, '.'))).optional(),
  compile: command.optional(),
  run: command.optional(),
  version: command.optional(),
  bonus: keys({
    timeFactor: amount.optional(),
    extraTime: milliseconds.optional(),
    memoryFactor: amount.optional(),
    extraMemory: kilobytes.optional(),
  }).optional(),
});

const settingsSchema = keys({
  node: keys({
    version: readAs(parseNodeVersion, () => 'Write a version such as 16.13.').optional(),
    binary: text.optional(),
  }).optional(),
  template: text.optional(),
  languages: z.record(z.string(), languageEntry).optional(),
});

function customise(base: Language, entry: z.output<typeof languageEntry>, root: string): Language {
  const [compile, run, version] = [entry.compile, entry.run, entry.version].map(
    (words) => words && fill(words, { root }),
  );
  const { timeFactor = 1, extraTime = 0, memoryFactor = 1, extraMemory = 0 } = entry.bonus ?? {};
  // The program that the user names is the one to look for, and the one whose version keys the cache.
  const named = [compile?.[0], run?.[0]].find((word) => word !== undefined && !word.includes('{'));
  const ownVersion: Command | undefined = named === undefined ? undefined : [named, '--version'];
  return {
    ...base,
    name: entry.name ?? base.name,
    extensions: entry.extensions ?? base.extensions,
    compile: compile ?? base.compile,
    debugCompile: compile ? undefined : base.debugCompile,
    run: run ?? base.run,
    version: version ?? ownVersion ?? base.version,
    bonus: entry.bonus ? { timeFactor, extraMs: extraTime, memoryFactor, extraKb: extraMemory } : base.bonus,
  };
}

/** A language for which the file lists extensions comes first, and so takes them over. */
export function readSettings(root: string): Settings {
  const file = path.join(root, SETTINGS_FILE);
  if (!isFile(file)) return { languages: BUILT_IN, node: {} };
  const yaml = YamlFile.read(file);
  const { node = {}, languages: entries = {}, template } = yaml.parse(settingsSchema);

  let languages = BUILT_IN;
  for (const [typed, entry] of Object.entries(entries)) {
    const id = typed.toLowerCase();
    const known = languages.find((language) => language.id === id);
    if (!known && !(entry.run && entry.extensions)) {
      const nearest = suggest(
        id,
        BUILT_IN.map((language) => language.id),
      );
      throw yaml.error(
        ['languages', typed],
        `"${typed}" is not built in, so it needs "extensions" and "run". ${nearest}`,
      );
    }
    const custom = customise(
      known ?? { id, name: typed, extensions: [], run: [], bonus: NO_BONUS },
      entry,
      root,
    );
    languages = entry.extensions
      ? [custom, ...languages.filter((language) => language !== known)]
      : languages.map((language) => (language === known ? custom : language));
  }
  return { languages, node, template: template && path.resolve(root, template) };
}
