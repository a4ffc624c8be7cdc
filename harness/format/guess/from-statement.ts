import type { Expression, Relation } from '../../model/format.ts';
import { memoize } from '../../util/memoize.ts';
import { min } from '../bounds.ts';
import { variable } from '../expression.ts';
import { parseExpression } from '../parse-expression.ts';
import { FormatError, MOST_VALUES, Tokens } from '../tokens.ts';
import type { Draft } from './draft.ts';
import { alwaysHolds, type Field, seenBounds, type Trait } from './field.ts';
import { type Mention, readStatement } from './mentions.ts';

/** A trait of the samples is kept only if the statement has a word for it. */
const WORDS_FOR: Record<Trait['kind'], RegExp> = {
  sorted: /오름차순|증가|정렬|크기 ?순|작은 .*부터|sorted|ascending|increasing|non-?decreasing/i,
  distinct:
    /다르|다른|중복|겹치|같은 .*(없|않)|같지 않|두 번|한 번씩|유일|순열|distinct|different|unique|no two|permutation/i,
  simple:
    /다르|다른|중복|같은 .*(없|않)|하나|한 개|두 번|자기 자신|≠|\\ne|distinct|different|at most one|no two|itself/i,
  once: /하나|한 개|한 칸|한 번|1개|유일|시작|출발|exactly one|only one|single|unique|start/i,
  connected: /연결되어|연결 그래프|항상|가능|갈 수 있|도달|존재|connected|reach/i,
};
const MOST_MENTIONS = 200;

/** The bounds that can be said with the fields named so far. */
function parsed(texts: readonly string[], named: ReadonlyMap<string, Field>): Expression[] {
  const withIds = (expression: Expression): Expression => {
    if (expression.kind === 'name') return variable(named.get(expression.name)?.id ?? '');
    if (expression.kind !== 'operation') return expression;
    const [left, right] = [withIds(expression.left), withIds(expression.right)];
    return right.kind === 'number' && right.value === 0n && '+-'.includes(expression.operator)
      ? left
      : { ...expression, left, right };
  };
  return texts.flatMap((text) => {
    try {
      return withIds(parseExpression(new Tokens(text), { known: [...named.keys()] }));
    } catch (error) {
      if (error instanceof FormatError) return [];
      throw error;
    }
  });
}

function fixedIn(texts: readonly string[], { places = 0 }: Field): bigint | undefined {
  const [first] = parsed(texts, new Map());
  return first?.kind === 'number' ? first.value * 10n ** BigInt(places) : undefined;
}

/** How well a mention suits a field. It does not at all if the samples break its bounds. */
function affinity(field: Field, mention: Mention): number {
  const [low, high] = [fixedIn(mention.lows, field), fixedIn(mention.highs, field)];
  const seen = seenBounds(field);
  if ((low ?? seen.low) > seen.low || (high ?? seen.high) < seen.high) return 0;
  const isSize = /^[NMTQnmtq]$/.test(mention.name ?? '');
  const hints = [
    high !== undefined || (mention.highs.length > 0 && field.ceiling !== undefined),
    field.role === 'count' && mention.name !== undefined,
    field.role === 'count' && isSize,
    field.role === 'length' && mention.isLength,
  ];
  const clashes =
    (field.role === 'length' && !mention.isLength && high === undefined) ||
    (field.role === 'count' && ((low ?? 0n) < 0n || (high ?? 0n) > MOST_VALUES));
  return clashes ? 0 : 1 + hints.filter(Boolean).length;
}

/** Pairs fields with mentions, keeping the order of both. Of equally good ways, the earliest is taken. */
function align(fields: readonly Field[], mentions: readonly Mention[]): [Field, Mention][] {
  type Way = { score: number; pairs: [Field, Mention][] };
  const best: (key: number) => Way = memoize((key: number): Way => {
    const [field, mention] = [fields[Math.floor(key / MOST_MENTIONS)], mentions[key % MOST_MENTIONS]];
    if (!field || !mention) return { score: 0, pairs: [] };
    const [gain, rest] = [affinity(field, mention), best(key + MOST_MENTIONS + 1)];
    const paired: Way[] =
      gain > 0 ? [{ score: rest.score + gain, pairs: [[field, mention], ...rest.pairs] }] : [];
    return [...paired, best(key + 1), best(key + MOST_MENTIONS)].reduce((a, b) =>
      b.score > a.score ? b : a,
    );
  });
  return best(0).pairs;
}

function applyMention(field: Field, { lows, highs }: Mention, named: ReadonlyMap<string, Field>): void {
  const [low, high] = [fixedIn(lows, field), fixedIn(highs, field)];
  const dependent = (texts: string[], relation: Relation): Expression | undefined =>
    parsed(texts, named).find(
      (expression) => expression.kind !== 'number' && alwaysHolds(field, relation, expression),
    );
  const [floor, ceiling] = [dependent(lows, '>='), dependent(highs, '<=')];
  if (low !== undefined || floor) {
    Object.assign(field, { least: low ?? min(field.least, 0n), floor }).isSure.low = true;
  }
  if (high !== undefined || ceiling) Object.assign(field, { most: high, ceiling }).isSure.high = true;
}

/** Takes a draft's names and bounds from a statement, wherever the samples bear them out. */
export function applyStatement(draft: Draft, statement: string): void {
  const { mentions, sums } = readStatement(statement);
  const named = new Map<string, Field>();
  for (const [field, mention] of align(
    draft.fields.slice(0, MOST_MENTIONS),
    mentions.slice(0, MOST_MENTIONS - 1),
  )) {
    if (field.role === 'vertex') continue;
    applyMention(field, mention, named);
    if (mention.name === undefined || field.role === 'length') continue;
    field.name = mention.name;
    if (!field.places) named.set(mention.name, field);
  }
  for (const [name, text] of sums) {
    const field = named.get(name);
    const most = field && fixedIn([text], field);
    if (field && most !== undefined) draft.sums.set(field, most);
  }
  // Where nothing was understood, the samples' caution is all that there is.
  if (draft.fields.some(({ isSure }) => isSure.high)) {
    for (const trait of draft.traits) trait.isOn = WORDS_FOR[trait.kind].test(statement);
  }
}
