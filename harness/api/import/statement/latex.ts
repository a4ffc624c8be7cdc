/** The LaTeX statement of a Kattis package. */
import { UserError } from '../../../util/errors.ts';
import { withUnixNewlines } from '../../../util/text.ts';
import type { Tree } from '../imported.ts';
import { textIn } from '../tree.ts';
import { FENCE, formula, headingLine, refuseLongText, statementOf, tidyLine } from './sections.ts';

/** A package's constants, by `name` and by `name.variant`. */
export type Constants = ReadonlyMap<string, string>;

const STATEMENT_FILE = /^(problem_)?statement\/problem(\.[\w-]+)?\.tex$/;

/** An argument, with braces two deep inside it. */
const ARGUMENT = String.raw`\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}`;
const command = (name: string, count = 1): RegExp =>
  new RegExp(String.raw`\\(?:${name})\*?(?:\[[^\]]*\])?${String.raw`\s*${ARGUMENT}`.repeat(count)}`, 'g');

const VERBATIM = /\\begin\{(verbatim|lstlisting)\}(.*?)\\end\{\1\}/gs;
const INLINE_VERBATIM = /\\verb([^\w\s])(.*?)\1/g;
const COMMENT = /(?<!\\)%.*\n?[ \t]*/g;
const MATHS = [
  /(?<!\\)(\$\$?)((?:[^$\\]|\\.)+)\1/gs,
  /(?<!\\)\\([([])(.{1,2000}?)\\[)\]]/gs,
  /\\begin\{((?:equation|align|displaymath|gather)\*?)\}(.+?)\\end\{\1\}/gs,
];
const UNSEEN = [
  /\\begin\{((?:wrap)?figure\*?|tikzpicture|comment)\}.*?\\end\{\1\}/gs,
  command('illustration', 3),
  command('(?:re)?newcommand|setlength', 2),
  command('problemname|includegraphics|label|ref|caption|footnote|[vh]space|href'),
  command(String.raw`begin\{tabular\}`),
];
const SIGNS: [RegExp, string][] = [
  [/\\item\b(?:\[([^\]]{0,200})\])?/g, '\n$1'],
  [/\\\\|\\(?:begin|end)\{[^{}]*\}|\\(?:par|newline)\b/g, '\n'],
  [/\\l?dots\b/g, '...'],
  [/``|''/g, '"'],
  [/`/g, "'"],
  [/---?/g, '–'],
  [/(?<=\d)\\,(?=\d)/g, ','],
  [/\\[ ,;]|(?<!\\)[~&]/g, ' '],
  [/\\[a-zA-Z]+|\\['"^]|(?<!\\)[{}]/g, ''],
  [/\\([%&#_{}])/g, '$1'],
];

function withPlainSigns(text: string): string {
  return SIGNS.reduce((result, [sign, plain]) => result.replaceAll(sign, plain), text);
}

/** Replaces each match that has a value, as long as the text stays within the limit. */
function expand(
  text: string,
  pattern: RegExp,
  values: ReadonlyMap<string | undefined, string | undefined>,
): string {
  let { length } = text;
  return text.replaceAll(pattern, (whole, name: string) => {
    const value = values.get(name) ?? whole;
    length += value.length - whole.length;
    refuseLongText({ length }, 'With its macros, it');
    return value;
  });
}

/** Bounds are often the package's constants, or macros with no arguments, as `\maxn` is. */
function withMacrosExpanded(source: string, constants: Constants): string {
  const text = expand(source, /\\constant\s*\{([\w.]+)\}/g, constants);
  const definitions = text.matchAll(command('(?:re)?newcommand', 2));
  const macros = new Map(Array.from(definitions, ([, name, body]) => [name, body]));
  return expand(text, /(?<!command\{)(\\[a-zA-Z]+)/g, macros);
}

function readLatex(source: string, constants: Constants): { title: string | undefined; text: string } {
  refuseLongText(source, 'It');
  // Maths and code wait here, each behind a number, while the text around them loses its commands.
  const kept: string[] = [];
  const keep = (piece: string): string => `\uE000${kept.push(piece) - 1}\uE000`;
  const restore = (text: string): string =>
    text.replaceAll(/\uE000(\d+)\uE000/g, (_, index) => restore(kept[Number(index)] ?? ''));
  const code = (typed: string): string => keep(`\`${typed}\``);

  let text = withUnixNewlines(source)
    .replaceAll(/[\0\uE000]/g, '')
    .replaceAll(VERBATIM, (_, __, lines) => keep(`\n${FENCE}\n${lines}\n${FENCE}\n`))
    .replaceAll(INLINE_VERBATIM, (_, __, typed) => code(typed))
    .replaceAll(COMMENT, '');
  text = withMacrosExpanded(text, constants);
  for (const pattern of MATHS) text = text.replaceAll(pattern, (_, __, tex) => keep(formula(tex)));
  const name = command('problemname').exec(text)?.[1];
  for (const pattern of UNSEEN) text = text.replaceAll(pattern, '');
  text = text
    .replaceAll(/\s+/g, (gap) => (gap.split('\n').length > 2 ? '\n' : ' '))
    .replaceAll(command('texttt'), (_, typed) => code(withPlainSigns(typed)))
    .replaceAll(/\{\\tt ([^{}]*)\}/g, (_, typed) => code(withPlainSigns(typed)))
    .replaceAll(command('section'), (_, title) => headingLine(title))
    .replaceAll(/\\begin\{(Input|Output|Interaction)\}/g, (_, title) => headingLine(title))
    .replaceAll(command('subsection'), '\n$1\n');
  return { title: name && tidyLine(restore(withPlainSigns(name))), text: restore(withPlainSigns(text)) };
}

/** English is preferred. A statement that cannot be read is left out, as a package is of use without one. */
export function packageStatement(
  tree: Tree,
  constants: Constants = new Map(),
): {
  title?: string | undefined;
  text?: string | undefined;
  leftOut: string[];
} {
  const files = tree.names.filter((name) => STATEMENT_FILE.test(name));
  const file = files.find((name) => /problem(\.en)?\.tex$/.test(name)) ?? files[0];
  if (!file) return { leftOut: [] };
  try {
    const { title, text } = readLatex(textIn(tree, file), constants);
    return { title, ...statementOf(text) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { leftOut: [`the statement. ${error.message}`] };
  }
}
