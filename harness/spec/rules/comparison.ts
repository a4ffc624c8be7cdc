/** How a number may stand to the others: under a count, after its neighbour, apart from it. bound.ts and condition.ts check these. */
import { hull } from '../../format/language/bounds.ts';
import { lengthKey } from '../../format/language/expression.ts';
import { type Field, INDEX, isInteger, type Layout } from '../input/layout.ts';
import { numberOf, type Values } from '../input/values.ts';
import type { Proposal, RuleKind } from './rule.ts';

/** Two numbers in order are no rarer than this, however many lines have them so. */
const LEAST_CHANCE_OF_ORDER = 0.005;
const MOST_EARLIER = 6;

/** As with `l r`, a number may never be less than the one before it, or never more. */
function orders(field: Field, before: Field, samples: readonly Values[]): Proposal[] {
  const [own = [], other = []] = [field, before].map((one) =>
    samples.flatMap((sample) => sample.words(one)).map(numberOf),
  );
  if (own.length === 0) return [];
  // Ranges that do not meet are in order by themselves.
  const doMeet = hull(own).low <= hull(other).high && hull(other).low <= hull(own).high;
  const chance = doMeet && field.loops.length > 0 ? Math.max(LEAST_CHANCE_OF_ORDER, 0.5 ** own.length) : 0.6;
  const areEverEqual = own.some((value, at) => value === other[at]);
  return ['>', '<'].map((sign) => ({
    text: `${field.name} ${sign}${areEverEqual ? '=' : ''} ${before.name}`,
    topic: 'compared',
    chance,
  }));
}

/** The numbers of a short line may differ, or the two ends of an edge. The last four of a longer one are taken for two points. */
function differences({ siblings, node, loops }: Field): Proposal[] {
  const names = siblings.flatMap((item) => (item.kind === 'int' && !item.places && item.name) || []);
  const at = names.indexOf(node.name ?? '');
  const [a, b, c, d] = names.slice(-4);
  const pairs = names
    .slice(0, at)
    .map((name) => ({ text: `${name} != ${node.name}`, topic: 'apart', chance: 0.95 }));
  if (d === undefined || node.name !== d) {
    return names.length > 3 || (at > 1 && loops.length > 0) ? [] : pairs;
  }
  return [
    { text: `${a} != ${c} or ${b} != ${d}`, topic: 'apart', chance: 0.95 },
    { text: `${a} == ${c} or ${b} == ${d}`, topic: 'in line', chance: 0.09 },
  ];
}

/** A value may be under a count, a length or its own place. */
function ceilings(field: Field, layout: Layout, samples: readonly Values[]): Proposal[] {
  const earlier = layout
    .before(field)
    .filter((one) => isInteger(one) || one.node.kind === 'chars')
    .slice(0, MOST_EARLIER);
  const keys = earlier.map((one) => (isInteger(one) ? one.name : lengthKey(one.name)));
  const isMany = field.node.kind === 'list' || field.loops.length > 0;
  const sizes = keys.filter((key) => layout.quantity(key)?.isSize);
  const limits = [...keys, ...(isMany ? [INDEX, ...sizes.map((key) => `${key}-${INDEX}`)] : [])];
  const chance = Math.max(0.3, 0.9 ** samples.flatMap((sample) => sample.words(field)).length);
  return [
    ...limits.map((limit) => ({ text: `${field.name} <= ${limit}`, topic: 'compared', chance })),
    ...keys.map((key) => ({
      text: `${field.name} < ${key}`,
      topic: 'compared',
      chance: Math.max(chance, 0.9),
    })),
    ...keys.map((key) => ({
      text: `${field.name} >= ${key}`,
      topic: 'compared',
      chance: Math.max(chance, 0.9),
    })),
  ];
}

/** A list's total may reach a number that counts nothing, as the length of some cables does the pieces that are wanted, or stay under it. */
function totals(field: Field, layout: Layout): Proposal[] {
  const amounts = layout.before(field).filter((one) => isInteger(one) && !layout.quantity(one.name)?.isSize);
  return amounts.slice(0, 2).flatMap(({ name }) =>
    ['>=', '<='].map((sign) => ({
      text: `sum(${field.name}) ${sign} ${name}`,
      topic: 'total',
      chance: 0.6,
    })),
  );
}

export const comparison: RuleKind = {
  topics: {
    compared: {
      hint: /(?:less|greater|smaller|larger|higher|lower|earlier|later|more) than|exceed|보다|넘/i,
    },
    apart: {
      hint: /\bdiffer|distinct|same|(?<!or )equal|coincide|itself|≠|degenerate|다[르른]|(?<!나 |[과와] )같[은지]|자기 자신/i,
    },
    total: { hint: /\bsum\b|total|enough|always|합|항상/i },
    'in line': { hint: /parallel|horizontal|vertical|평행|수[평직]/i },
    nonzero: { hint: /\bzero|(?:is|≠) ?0|\(0[,;] ?0\)|≤ ?\||-1\b|0이 아/i },
    'same length': {
      en: ['(?:same|equal) lengths?', 'lengths? of NAMES are (?:equal|the same)'],
      ko: ['길이[가는] (?:모두 |항상 )?같[가-힣]*'],
    },
  },

  propose(field, samples, layout) {
    const { name, node, siblings } = field;
    if (node.kind === 'chars') {
      const strings = layout.before(field).filter((one) => one.node.kind === 'chars');
      const chance =
        0.3 ** new Set(samples.flatMap((sample) => sample.words(field)).map(({ length }) => length)).size;
      return strings.slice(0, 1).map((one) => ({
        text: `${lengthKey(name)} == ${lengthKey(one.name)}`,
        topic: 'same length',
        chance,
      }));
    }
    if (!isInteger(field)) return [];
    const hasNegative = samples.some((sample) => sample.words(field).some((word) => word.startsWith('-')));
    const [before] = layout
      .before(field)
      .filter((one) => isInteger(one) && one.node === siblings[siblings.indexOf(node) - 1]);
    return [
      ...(before && node.kind === 'int' ? orders(field, before, samples) : []),
      ...(node.kind === 'int' && !layout.quantity(name)?.isSize ? differences(field) : []),
      ...ceilings(field, layout, samples),
      ...(node.kind === 'list' ? totals(field, layout) : []),
      ...(hasNegative ? [{ text: `${name} != 0`, topic: 'nonzero', chance: 0.95 }] : []),
    ];
  },
};
