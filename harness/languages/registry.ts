import { UserError } from '../model/errors.ts';
import { displayPath, extensionOf } from '../model/paths.ts';
import { c } from './c.ts';
import { javascript, typescript } from './javascript.ts';
import type { Language } from './language.ts';

export const BUILT_IN: readonly Language[] = [typescript, javascript, c('c', 'gnu11')];

export function findLanguage(languages: readonly Language[], file: string): Language | undefined {
  return languages.find(({ extensions }) => extensions.includes(extensionOf(file)));
}

export function languageOf(languages: readonly Language[], file: string): Language {
  const language = findLanguage(languages, file);
  if (language) return language;
  const known = [...new Set(languages.flatMap(({ extensions }) => extensions))].join(' ');
  throw new UserError(`${displayPath(file)} is in no known language (${known}). A judge.yaml can add one.`);
}
