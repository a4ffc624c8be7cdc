import fs from 'node:fs';
import path from 'node:path';
import { findIncludes, readSource } from '../languages/c-includes.ts';
import type { Bundle } from '../model/bundle-result.ts';
import { isFile } from '../util/files.ts';

const PRAGMA_ONCE = /^[ \t]*#[ \t]*pragma[ \t]+once\b.*/m;
const GUARD = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*#\s*ifndef\s+(\w+)\s+#\s*define\s+\1\b/;

function openConditions(text: string): number {
  return (text.match(/^[ \t]*#[ \t]*if/gm)?.length ?? 0) - (text.match(/^[ \t]*#[ \t]*endif/gm)?.length ?? 0);
}

/** Puts each local `#include "..."` in its place. Bytes pass through untouched, whatever their encoding. */
export function inlineIncludes(entry: string, folders: readonly string[]): Bundle {
  const sources = [fs.realpathSync(entry)];
  /** Headers that count only once, and that the compiler is sure to have seen. */
  const settled = new Set<string>();

  function expand(file: string, source: string, parents: readonly string[], isCertain: boolean): string {
    const guards = GUARD.test(source) ? 1 : 0;
    let [text, done] = ['', 0];
    for (const { name, start, end } of findIncludes(source)) {
      const header = [path.dirname(file), ...folders]
        .map((folder) => path.resolve(folder, name))
        .find(isFile);
      if (!header) continue;
      const isReached = isCertain && openConditions(source.slice(0, start)) <= guards;
      text += source.slice(done, start) + include(fs.realpathSync(header), [...parents, file], isReached);
      done = end;
    }
    return text + source.slice(done);
  }

  function include(file: string, parents: readonly string[], isCertain: boolean): string {
    if (settled.has(file) || parents.includes(file)) return '';
    const isFirst = !sources.includes(file);
    if (isFirst) sources.push(file);
    let source = readSource(file).replace(/^\xEF\xBB\xBF/, '');
    if (isCertain && (PRAGMA_ONCE.test(source) || GUARD.test(source))) settled.add(file);
    if (PRAGMA_ONCE.test(source)) {
      const macro = `INCLUDED_${sources.indexOf(file)}`;
      const body = source.replace(PRAGMA_ONCE, '');
      source = isCertain && isFirst ? body : `#ifndef ${macro}\n#define ${macro}\n${body}\n#endif`;
    }
    return `${expand(file, source, parents, isCertain)
      .replace(/^[\r\n]+/, '')
      .replace(/\r?\n$/, '')}\n`;
  }

  const content = Buffer.from(expand(entry, readSource(entry), [], true), 'latin1');
  return { content, extension: path.extname(entry), sources, refusals: [] };
}
