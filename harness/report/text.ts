import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';

/** These two take longer to start than Node does, so they are loaded only for text that needs them. */
const load: {
  (name: 'string-width'): typeof import('string-width');
  (name: 'wrap-ansi'): typeof import('wrap-ansi');
} = createRequire(`${import.meta.dirname}/`);

/** ASCII and the reports' own signs, which take one column each. */
const NARROW = /^[ -~✓✗•…│·↵→█\u00A0]*$/;
/** Control characters, and the marks that reorder or hide text. */
const UNSAFE = /[\p{Cc}\u200B\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF\uFFFE\uFFFF]/gu;
const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** More characters than this seldom share a column, so the rest of a long line need not be measured. */
const MOST_PER_COLUMN = 8;

function spell(character: string): string {
  const code = character.charCodeAt(0).toString(16);
  return (
    NAMED[character] ?? (code.length > 2 ? `\\u${code.padStart(4, '0')}` : `\\x${code.padStart(2, '0')}`)
  );
}

/** Users' text as one line that cannot command a terminal or break XML. */
export function escapeLine(text: string): string {
  return text.replaceAll(UNSAFE, spell);
}

export function escapeLines(text: string): string[] {
  return text.split(/\r?\n/).map((line) => escapeLine(line.replaceAll('\t', '    ')));
}

export function showWhitespace(text: string): string {
  return escapeLine(text.replaceAll(' ', '·').replaceAll('\t', '→').replaceAll('\n', '↵'));
}

/** The columns that text takes: two for a Hangul syllable, none for a colour. */
export function widthOf(text: string): number {
  const plain = stripVTControlCharacters(text);
  return NARROW.test(plain) ? plain.length : load('string-width').default(plain);
}

function take(characters: readonly string[], width: number): string[] {
  let used = 0;
  const end = characters.findIndex((character) => (used += widthOf(character)) > width);
  return characters.slice(0, end < 0 ? undefined : end);
}

/** Cuts uncoloured text at its end. */
export function cutEnd(text: string, width: number): string {
  const start = text.slice(0, MOST_PER_COLUMN * width);
  return start === text && widthOf(text) <= width ? text : `${take(Array.from(start), width - 1).join('')}…`;
}

/** Cuts a name in its middle, since names tend to differ at either end. */
export function cutName(name: string, width: number): string {
  const text = escapeLine(name);
  if (widthOf(text) <= width) return text;
  const head = take(Array.from(text), Math.ceil((width - 1) / 2)).join('');
  const tail = take(Array.from(text).reverse(), width - 1 - widthOf(head));
  return `${head}…${tail.reverse().join('')}`;
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(text))) + text;
}

/** Breaks a sentence at spaces. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines = load('wrap-ansi').default(text, width, { trim: false }).split('\n');
  return lines.map((line, at) => (at === 0 ? line.trimEnd() : line.trim()));
}

/** Both of Windows's shells take double quotes, and only PowerShell has a way to quote what they would expand. */
function quoteForWindows(word: string): string {
  if (/^[\p{L}\p{N}_.\\/:+-]+$/u.test(word)) return word;
  return /["$%`]/.test(word) ? `'${escapeLine(word).replaceAll("'", "''")}'` : `"${escapeLine(word)}"`;
}

/** A command to paste into this system's shell. */
export function shellCommand(words: readonly string[]): string {
  const quote = (word: string): string => {
    if (/^[\p{L}\p{N}_./=:@+-]+$/u.test(word)) return word;
    if (escapeLine(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
    return `$'${escapeLine(word.replaceAll(/['\\]/g, '\\$&'))}'`;
  };
  return words.map(process.platform === 'win32' ? quoteForWindows : quote).join(' ');
}

/** Whether a text is only the start of some data, going by the mark that an excerpt ends its lines with. */
export function isExcerpt(text: string): boolean {
  return /…$|^… \(.* in all\)$/m.test(text);
}
