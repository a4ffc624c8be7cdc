/** `a distinct` for a list, a column or the letters of a string, `x, y distinct` for whole lines, `g all distinct` for a grid, and `x, y, z differ` within a line. */
import { hull } from '../../format/language/bounds.ts';
import { FormatError } from '../../format/language/tokens.ts';
import { type Field, gridOf, type Layout, spoken, tableOf } from '../input/layout.ts';
import { lettersOf, numberOf, type Values } from '../input/values.ts';
import { conditionRule } from './condition.ts';
import { isInOrder, isSequence } from './order.ts';
import { allDiffer, fieldFor, product, type Proposal, type Rule, type RuleKind } from './rule.ts';

/** People write `1 2 3 4 5` out of habit, so one list with no repeat is no rarer than this. */
const HABIT = 0.2;

/** A long permutation that is out of order was written on purpose. */
function chanceOfRun(run: readonly string[]): number {
  if (run.length === 0) return 1;
  const { low, high } = hull(run.map(numberOf));
  const isPermutation = (low === 0n || low === 1n) && Number(high - low) + 1 === run.length;
  const isMixed = !isInOrder(run, 'sorted') && !isInOrder(run, 'descending');
  if (isPermutation && isMixed && run.length > 3) return run.length > 4 ? 5e-5 : 0.05;
  return Math.max(HABIT, 0.9 ** (run.length - 1));
}

const columnsBeside = (field: Field, layout: Layout): Field[] =>
  layout.fields.filter(({ siblings }) => siblings === field.siblings);

/** Whether `name distinct` is about the lines that have a field, and not about what it holds. */
const standsForLines = (field: Field): boolean =>
  field.node.kind !== 'int' && field.node.kind !== 'list' && tableOf(field) !== undefined;

function linesRule(text: string, fields: Field[], layout: Layout): Rule {
  const [first] = fields;
  if (!first || !tableOf(first) || fields.some(({ siblings }) => siblings !== first.siblings)) {
    throw new FormatError('those values are not on one line that is repeated.');
  }
  const names = fields.map(({ name }) => name);
  const linesOf = (values: Values): string[][] =>
    values
      .columns(first)
      .map((column) => column.map(({ block }) => names.map((name) => block.entries[name]?.words).join(' ')));
  return {
    text,
    names,
    question: `May two lines have the same ${fields.map(spoken).join(' and ')}?`,
    holds: (values) => linesOf(values).every(allDiffer),
    steer(copy) {
      const own = copy.field(first.name);
      const loop = own && tableOf(own);
      return (
        loop !== undefined && columnsBeside(first, layout).length === fields.length && (loop.distinct = true)
      );
    },
  };
}

function valuesRule(text: string, field: Field, isOfGrid: boolean): Rule {
  const { name } = field;
  const isString = field.node.kind === 'chars';
  const runsOf = (values: Values): (readonly string[])[] => {
    if (isOfGrid) return values.grids(field).map((rows) => rows.flat());
    return isString ? values.words(field).map((word) => lettersOf(word)) : values.runs(field);
  };
  return {
    text,
    names: [name],
    question: isString
      ? `May ${spoken(field)} have a letter twice?`
      : `May two of the ${spoken(field)} be equal?`,
    holds: (values) => runsOf(values).every(allDiffer),
    steer(copy) {
      const node = copy.field(name)?.node;
      if (isOfGrid) return node?.kind === 'list' && !node.fixed && (node.isAllDistinct = true);
      return node !== undefined && node.kind !== 'choice' && node.kind !== 'joined' && (node.distinct = true);
    },
  };
}

function apartRule(names: readonly string[], layout: Layout): Rule {
  const pairs = names.flatMap((name, at) => names.slice(0, at).map((first) => `${first} != ${name}`));
  const listed = names.join(', ');
  return {
    ...conditionRule(pairs.join(' and '), layout),
    text: `${listed} differ`,
    question: `May two of ${listed} be equal?`,
  };
}

export const distinct: RuleKind = {
  topics: {
    permutation: { en: ['permutation'], ko: ['순열'], implies: ['distinct'] },
    distinct: {
      en: [
        '(?<!number of )(?:pairwise )?distinct|(?<=(?:are|be|is|all|at|¤) )(?:pairwise )?different|unique',
        'no two NOUNS (?:(?:are|is) (?:the same|equal|identical)|coincide|have the same NOUNS)',
        '(?:appears?|occurs?) at most once|no NOUNS (?:appears|occurs) (?:twice|more than once)',
      ],
      ko: [
        '(?:서로|모두|항상) (?:서로 )?다[르른릅][가-힣]*|고유한',
        '(?:중복[가-힣]*|(?:같은|동일한) NOUNS|두 번 이상)(?: (?:두 번 이상|여러 번))?(?: (?:주어|들어|등장|입력|나오|존재|있)[가-힣]*)?(?: (?:경우|일)[는은])? (?:없|않)[가-힣]*',
      ],
      hint: /\bdiffer|distinct|same|(?<!or )equal|unique|coincide|≠|\bonce\b|twice|col+inear|다[르른]|중복|겹치|(?<!나 |[과와] )같[은지]|한 번|일직선|다각형/i,
    },
  },

  parse(text, layout) {
    const [, apart] = /^(\S+(?:, \S+)+) differ$/.exec(text) ?? [];
    if (apart) return apartRule(apart.split(', '), layout);
    const [, listed, scope] = /^([^\s,]+(?:, [^\s,]+)*) (all |letters )?distinct$/.exec(text) ?? [];
    if (listed === undefined) return undefined;
    const fields = listed.split(', ').map((name) => fieldFor(layout, name, 'a value', () => true));
    const [field, other] = fields;
    if (field && other && !tableOf(field)) return apartRule(listed.split(', '), layout);
    if (!field || other || (standsForLines(field) && !scope)) return linesRule(text, fields, layout);
    if (!isSequence(field) && field.node.kind !== 'chars') {
      throw new FormatError(`${field.name} is one value. For two that differ, write a != b.`);
    }
    return valuesRule(text, field, scope === 'all ');
  },

  take(field, layout) {
    const { name, node } = field;
    const texts: string[] = [];
    const loop = tableOf(field);
    const columns = columnsBeside(field, layout);
    if (loop?.distinct && (columns.length > 1 || standsForLines(field))) {
      loop.distinct = false;
      texts.push(`${columns.map((one) => one.name).join(', ')} distinct`);
    }
    if ('distinct' in node && node.distinct && (isSequence(field) || node.kind === 'chars')) {
      node.distinct = false;
      texts.push(`${name} ${standsForLines(field) ? 'letters ' : ''}distinct`);
    }
    if (node.kind === 'list' && node.isAllDistinct && gridOf(field)) {
      node.isAllDistinct = false;
      texts.push(`${name} all distinct`);
    }
    return texts;
  },

  propose(field, samples, layout) {
    const { name, node } = field;
    const columns = columnsBeside(field, layout);
    const runs = isSequence(field) ? samples.flatMap((sample) => sample.runs(field)) : [];
    const isWholeLine =
      tableOf(field) && columns[0] === field && (columns.length > 1 || standsForLines(field));
    const areManyNumbers =
      columns[0] === field && columns.length > 4 && columns.every((one) => one.node.kind === 'int');
    const all: [unknown, string, number][] = [
      [isWholeLine, `${columns.map((one) => one.name).join(', ')} distinct`, columns.length > 1 ? 0.5 : 0.9],
      [areManyNumbers, `${columns.map((one) => one.name).join(', ')} differ`, HABIT],
      [gridOf(field) && node.kind === 'list', `${name} all distinct`, HABIT ** samples.length],
      [isSequence(field) && !gridOf(field), `${name} distinct`, product(runs.map(chanceOfRun))],
      [node.kind === 'chars' && !standsForLines(field), `${name} distinct`, 0.9],
      [gridOf(field) && node.kind === 'list', `${name} distinct`, product(runs.map(chanceOfRun))],
    ];
    return all.flatMap(([applies, text, chance]): Proposal[] =>
      applies ? [{ text, topic: 'distinct', chance }] : [],
    );
  },
};
