import { isMap, isScalar, isSeq, type Scalar } from 'yaml';
import type { Warn } from '../../util/errors.ts';
import type { YamlFile } from './yaml-file.ts';

interface Field {
  key: string;
  /** The column of the key. */
  column: number;
  /** Where the key ends, and where the value starts and ends. */
  keyEnd: number;
  start: number;
  end: number;
  node: Scalar;
}

function* dataFields({ document, source }: YamlFile): Generator<Field> {
  const cases = document.get('cases', true);
  for (const item of isSeq(cases) ? cases.items : []) {
    for (const { key, value } of isMap(item) ? item.items : []) {
      if (!isScalar(key) || !isScalar(value) || !key.range || !value.range) continue;
      if (key.value !== 'input' && key.value !== 'output') continue;
      const [keyStart, keyEnd] = key.range;
      const column = keyStart - source.lastIndexOf('\n', keyStart) - 1;
      yield { key: key.value, column, keyEnd, start: value.range[0], end: value.range[1], node: value };
    }
  }
}

function matchAt(pattern: RegExp, source: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(source);
}

/** `# the answer` is a remark. `#..#` and `# . #` are data that YAML took for one. */
function looksLikeData(comment: string | undefined): boolean {
  return comment !== undefined && !/^#+\s.*(\p{L}{2}|\P{ASCII})/u.test(comment);
}

function findLoss(
  { column, keyEnd, start, end, node }: Field,
  source: string,
  aliases: ReadonlySet<string>,
): string | undefined {
  const typed = source.slice(start, end);
  const block = 'Put it on lines of its own under |.';
  if (node.tag && node.tag !== 'tag:yaml.org,2002:str') {
    return `starts with !, which YAML reads as a tag. ${block}`;
  }
  if (node.anchor && node.type === 'PLAIN' && !aliases.has(`*${node.anchor}`)) {
    return `starts with &, which YAML reads as an anchor. ${block}`;
  }
  if (node.type === 'BLOCK_FOLDED' && typed.trim().split('\n').length > 2) {
    return 'is under >, which joins its lines. Write | instead.';
  }
  if (node.type === 'BLOCK_FOLDED' || node.type === 'BLOCK_LITERAL') {
    const [, indent = '', comment] = matchAt(/\n*( *)(#.*)/y, source, end) ?? [];
    if (indent.length <= column || !looksLikeData(comment)) return undefined;
    return 'has a line that YAML reads as a comment, as it is indented less than the first. Write |2 for |.';
  }
  if (/(?<!\\)\n/.test(typed)) return `runs over several lines, which YAML joins into one. ${block}`;
  if (node.type !== 'PLAIN') return undefined;

  const before = /\s(#.*)/.exec(source.slice(keyEnd, start))?.[1];
  const [, after] = matchAt(/[ \t]*(#.*)/y, source, end) ?? [];
  const [, indent = '', below] = matchAt(/.*\n( *)(#.*)/y, source, end) ?? [];
  if (looksLikeData(before) || looksLikeData(after) || (indent.length > column && looksLikeData(below))) {
    return `has a #, where YAML starts a comment and drops the rest. ${block}`;
  }
  return typed === '' ? `is empty. Write "" if that is meant, or remove the key. ${block}` : undefined;
}

/** How far a | block is indented past its key. YAML strips all of that, whatever the writer meant. */
function strippedIndent({ column, start, node }: Field, source: string): number | undefined {
  if (node.type !== 'BLOCK_LITERAL' || node.value === '') return undefined;
  const indent = matchAt(/\|[+-]?(?:[ \t].*)?\n(?: *\n)*( +)/y, source, start)?.[1];
  return indent === undefined ? undefined : indent.length - column;
}

/** Refuses inputs and outputs of which YAML would drop or change a part without a word. */
export function checkForLostText(file: YamlFile, warn: Warn): void {
  const blocks: { field: Field; indent: number }[] = [];
  const aliases = new Set(file.source.match(/\*[^\s,[\]{}]+/g));
  for (const field of dataFields(file)) {
    const loss = findLoss(field, file.source, aliases);
    if (loss) throw file.error(field.keyEnd, `This ${field.key} ${loss}`);
    const indent = strippedIndent(field, file.source);
    if (indent !== undefined) blocks.push({ field, indent });
  }

  const usual =
    blocks.every(({ indent }) => indent >= 4) && blocks.some(({ indent }) => indent === 4) ? 4 : 2;
  const odd = blocks.find(({ indent }) => indent > usual)?.field;
  if (odd) {
    const advice = `If the leading spaces are part of it, write |${usual} for |.`;
    warn(
      `${file.place(odd.keyEnd)}: Every line of this ${odd.key} is indented further, and YAML strips that. ${advice}`,
    );
  }
}
