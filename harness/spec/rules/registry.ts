import { FormatError } from '../../format/language/tokens.ts';
import type { Layout } from '../input/layout.ts';
import { alphabet } from './alphabet.ts';
import { answer } from './answer.ts';
import { bound } from './bound.ts';
import { cells } from './cells.ts';
import { comparison } from './comparison.ts';
import { condition } from './condition.ts';
import { distinct } from './distinct.ts';
import { graph } from './graph.ts';
import { namedCell } from './named-cell.ts';
import { numeral } from './numeral.ts';
import { order } from './order.ts';
import { parity } from './parity.ts';
import { prime } from './prime.ts';
import type { Rule, RuleKind, Topic } from './rule.ts';
import { running } from './running.ts';
import { tally } from './tally.ts';
import { words } from './words.ts';

/** A text is of the first kind that takes it, and so is a phrase of a statement. Arithmetic comes last, as it takes anything. */
export const KINDS: readonly RuleKind[] = [
  answer,
  graph,
  cells,
  namedCell,
  order,
  distinct,
  alphabet,
  words,
  numeral,
  prime,
  parity,
  running,
  tally,
  comparison,
  bound,
  condition,
];

export const TOPICS: [string, Topic][] = KINDS.flatMap(({ topics = {} }) => Object.entries(topics));

/** Throws a FormatError that says what is wrong with the text. */
export function parseRule(text: string, layout: Layout): Rule {
  for (const kind of KINDS) {
    const rule = kind.parse?.(text, layout);
    if (rule) return rule;
  }
  throw new FormatError('it is no rule.');
}

export function tryRule(text: string, layout: Layout): Rule | undefined {
  try {
    return parseRule(text, layout);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
