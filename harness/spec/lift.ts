/** Takes a format apart into its layout and its rules. What no rule can say stays in the layout. steer.ts goes the other way. */
import { type FormatNode, nodesOf, type Statement } from '../model/format.ts';
import { variable } from '../format/language/expression.ts';
import { fieldsIn, INDEX, Layout } from './input/layout.ts';
import { ruleOfWhere } from './rules/condition.ts';
import { asLoop } from './rules/graph-edges.ts';
import { asDigits } from './rules/numeral.ts';
import { KINDS, tryRule } from './rules/registry.ts';
import type { Rule } from './rules/rule.ts';
import { asString } from './rules/words.ts';

const LETTERS = { size: 'NMKQ', value: 'ABCDEFGHJLOPRUVWXYZ', string: 'S' };

export interface Lifted {
  layout: Layout;
  /** Each with the statement that had it. */
  rules: { rule: Rule; from: FormatNode }[];
}

/** A name that none of some others has. */
export function freshName(kind: keyof typeof LETTERS, taken: readonly string[]): string {
  const isFree = (letter: string): boolean => !taken.some((name) => name.toUpperCase() === letter);
  return Array.from(LETTERS[kind] + LETTERS.value).find(isFree) ?? `X${taken.length}`;
}

function blocksIn(statements: Statement[]): Statement[][] {
  return [
    statements,
    ...nodesOf(statements).flatMap((node) => ('body' in node ? [node.body as Statement[]] : [])),
  ];
}

/** Changes the statements, which must be the caller's own. */
export function lift(statements: Statement[]): Lifted {
  const texts: { text: string; from: FormatNode }[] = [];
  const origins = new Map<FormatNode | undefined, FormatNode>();
  const names = (): string[] => nodesOf(statements).flatMap((node) => ('name' in node && node.name) || []);

  for (const block of blocksIn(statements)) {
    for (const [at, from] of block.entries()) {
      if (from.kind !== 'edges') continue;
      const ownName = (end: string): string => (names().includes(end) ? `${end}${names().length}` : end);
      const { loop, rules } = asLoop({ ...from, ends: [ownName(from.ends[0]), ownName(from.ends[1])] });
      block[at] = loop;
      origins.set(loop.body[0], from);
      texts.push(...rules.map((text) => ({ text, from })));
    }
  }
  for (const { node, siblings, statement } of fieldsIn(statements)) {
    const from = origins.get(statement) ?? statement;
    node.name ??= freshName(node.kind === 'chars' ? 'string' : 'value', names());
    if (node.kind === 'chars' && 'kind' in node.count && node.count.kind === 'number') {
      node.count = { low: node.count, high: node.count };
    }
    if (
      node.kind === 'list' &&
      node.shape === 'parents' &&
      node.low.kind === 'number' &&
      node.low.value === 1n
    ) {
      Object.assign(node, { shape: undefined, index: INDEX, high: variable(INDEX) });
    }
    if (node.kind === 'list' && node.shape === 'permutation') delete node.shape;
    const string = asString(node, node.name) ?? asDigits(node, node.name);
    if (!string || names().filter((name) => name === node.name).length > 1) continue;
    siblings[siblings.indexOf(node)] = string.node;
    texts.push({ text: string.rule, from });
  }

  const layout = new Layout(statements);
  for (const field of layout.fields) {
    const from = origins.get(field.statement) ?? field.statement;
    texts.push(...KINDS.flatMap((kind) => kind.take?.(field, layout) ?? []).map((text) => ({ text, from })));
  }
  for (const block of blocksIn(statements)) {
    for (const from of block.filter((statement) => statement.kind === 'where')) {
      const text = ruleOfWhere(from, block, layout);
      if (text === undefined) continue;
      block.splice(block.indexOf(from), 1);
      texts.push({ text, from });
    }
  }
  const rules = texts.flatMap(({ text, from }) => {
    const rule = tryRule(text, layout);
    return rule ? { rule, from } : [];
  });
  return { layout, rules };
}
