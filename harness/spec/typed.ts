/** Rules as people type them, which is as a statement writes them: `1 ≤ l ≤ r ≤ |s|`, `b_i < x`, `all a_i are distinct`. */
import { printExpression } from '../format/language/expression.ts';
import { FormatError } from '../format/language/tokens.ts';
import { INDEX, type Layout } from './input/layout.ts';
import { parseRule } from './rules/registry.ts';
import type { Rule } from './rules/rule.ts';
import { chainsIn } from './text/comparisons.ts';
import { NAME, partsOfName, plainMaths, spellTerm } from './text/maths.ts';

const KEYWORDS = new Set(
  `sum count length len abs gcd min max and or in all so far is even odd prime multiple of divisible by differ distinct letters sorted descending
   with first last border diagonal symmetric tree simple connected acyclic directed edges on at answer has no leading zero`.split(
    /\s+/,
  ),
);
const QUOTED = /"(?:\\.|[^"\\])*"|'([^']*)'/g;

/** Other ways to say what a kind of rule spells in one way. */
const SAME: [RegExp, string][] = [
  [/^(?:all |each |every )?(?:the )?|\.$/gi, ''],
  [
    /\b(?:is|are) (?:pairwise |all )?(?=distinct|different|unique|sorted|descending|symmetric|connected|simple|acyclic|(?:strictly |non-?)?..creasing)/gi,
    '',
  ],
  [/\b(?:different|unique)$/i, 'distinct'],
  [/\bnon-?decreasing$|\bascending$/i, 'sorted'],
  [/\bnon-?increasing$/i, 'descending'],
  [/^(\S+) (?:strictly )?increasing$/i, '$1 sorted; $1 distinct'],
  [/^(\S+) (?:strictly )?decreasing$/i, '$1 descending; $1 distinct'],
  [/\bare (?=even|odd|prime)/gi, 'is '],
  [/^(\w+?)_?[[{]?i[\]}]? ?(?:!=|≠) ?\1_?[[{]?j[\]}]?$/, '$1 distinct'],
  [/^(\w+?)_?[[{]?i[\]}]? ?(?:<=|≤) ?\1_?[[{(]i ?\+ ?1[\]})]$/, '$1 sorted'],
  [/^(\w+?)_?[[{]?i[\]}]? ?< ?\1_?[[{(]i ?\+ ?1[\]})]$/, '$1 sorted; $1 distinct'],
  [/^(\w+)(?:,| and) (\w+) (?:are )?(?:coprime|relatively prime)$/i, 'gcd($1, $2) = 1'],
  [/^(\w+)\[(\w+)\]\[(\w+)\] ?(?:==?|is) ?/, '$1 at $2, $3 is '],
  [/\ba multiple\b/gi, 'multiple'],
  [/\b(?:the )?lengths? of (?:all |the )*(\w+)/gi, 'length($1)'],
  [/\b(?:the )?sum of (?:all |the )*(\w+(?:\(\w+\))?|\|\w+\|)/gi, 'sum($1)'],
  [/^max\((\w+)\)(?= ?[<≤])|^min\((\w+)\)(?= ?[>≥])/i, '$1$2'],
  [/(?<=[>≥]=? ?)max\((\w+)\)$|(?<=[<≤]=? ?)min\((\w+)\)$/i, '$1$2'],
  [/\bmod\b/gi, '%'],
  [/&&/g, ' and '],
  [/\|\|/g, ' or '],
  [/\*\*/g, '^'],
  [/==/g, '='],
  [/(?<=\d)_(?=\d{3})/g, ''],
];

/** The field that a name stands for. `a_i` is `a`, and `x_1` is `x1`. Letter case counts only where it tells two apart. */
function fieldNamed(name: string, layout: Layout): string | undefined {
  const { base, index } = partsOfName(name);
  const names = layout.fields.map((field) => field.name);
  const spellings = [base + index, `${base}_${index}`, ...(/^[ijk]?(,[ijk])?$/.test(index) ? [base] : [])];
  const exact = spellings.find((one) => names.includes(one));
  return exact ?? names.find((one) => spellings.some((spelt) => spelt.toLowerCase() === one.toLowerCase()));
}

/** Spells out what needs the layout: a permutation of a list's own length, and its first or its last value. */
function aboutList(typed: string, layout: Layout): string {
  const [, name = '', index, value] =
    /^(\w+?)(?:_i)?(?: (?:is |forms )?(?:a )?permutation\b.*|[_[]\{?(\w+)[\]}]? ?= ?(\S+))$/i.exec(typed) ??
    [];
  const node = layout.field(fieldNamed(`§${name}`, layout))?.node;
  if (!node || !('count' in node) || !('kind' in node.count)) return typed;
  const count = printExpression(node.count);
  if (index === undefined) {
    return `${name} distinct; ${/\b0\b/.test(typed) ? `0 <= ${name} < ${count}` : `1 <= ${name} <= ${count}`}`;
  }
  const place = index === '1' ? 'first' : index.toLowerCase() === count.toLowerCase() && 'last';
  return place ? `${name} with ${place} ${value}` : typed;
}

/** Only a bound can correct a bound, or be steered to. So `abs(a) <= 9` is given as two of them. */
function asBounds(text: string): string[] {
  const [, name, sign, limit] = /^abs\((\w+)\) *(<=?|≤) *([\d^* ]+)$/.exec(text) ?? [];
  return name ? [`-${limit} ${sign} ${name}`, `${name} ${sign} ${limit}`] : [text];
}

/** Comparisons that are joined by `and` alone are each a rule. */
function conjunctsOf(piece: string): string[] {
  const parts = piece.split(/\band\b/i);
  const isPlain =
    !/\b(?:or|far|all)\b/i.test(piece) && parts.every((part) => /^[^()]*[≤≥<>][^()]*$/.test(part));
  return isPlain ? parts : [piece];
}

/** The texts of the rules in a piece that has no `;`. A chain of comparisons is one rule for each link. */
function textsOf(piece: string, layout: Layout): string[] {
  const plain = plainMaths(`$${piece.replaceAll('$', '')}$`);
  const isChain = !/§(?:and|or|far|all)\b/i.test(plain) && /[≤≥<>]/.test(plain);
  const links = (isChain ? chainsIn(plain) : []).flatMap(({ groups, signs }) =>
    signs.flatMap((sign, at) =>
      (groups[at] ?? []).flatMap((left) => (groups[at + 1] ?? []).map((right) => `${left} ${sign} ${right}`)),
    ),
  );
  return (links.length > 0 ? links : [plain]).map((link) => {
    const withKeywords = link.replaceAll(new RegExp(NAME, 'g'), (name) => {
      const word = name.slice(1).toLowerCase();
      return (KEYWORDS.has(word) || word === INDEX) && !fieldNamed(name, layout) ? word : name;
    });
    const text = spellTerm(withKeywords, (name) => layout.field(fieldNamed(name, layout)));
    if (typeof text === 'string') {
      return text.replaceAll(/ *, */g, ', ').replace(' is multiple ', ' is a multiple ');
    }
    const names = layout.fields.map((field) => field.name).join(', ');
    throw new FormatError(`the input has no value named ${text.unknown}. Its names are ${names}.`);
  });
}

/** Throws a FormatError that says what is wrong. */
export function parseTyped(typed: string, layout: Layout): Rule[] {
  const quoted: string[] = [];
  const hidden = typed
    .trim()
    .replaceAll(
      QUOTED,
      (whole, single?: string) => `◊${quoted.push(single === undefined ? whole : `"${single}"`)}◊`,
    );
  const pieces = SAME.reduce((sofar, [pattern, same]) => sofar.replace(pattern, same), hidden).split(';');
  if (/\b(?:max|min|gcd)\([^,]*\)/i.test(pieces.join(';'))) {
    throw new FormatError(
      'a rule can bound all the values of a list, and cannot ask for one that is over or under a limit, or for their gcd. Write an assert in the brute force for that.',
    );
  }
  return pieces
    .flatMap((piece) => aboutList(piece.trim(), layout).split(';'))
    .flatMap(conjunctsOf)
    .flatMap((piece) => textsOf(piece, layout))
    .flatMap(asBounds)
    .map((text) =>
      parseRule(
        text.replaceAll(/◊(\d+)◊/g, (_, number) => quoted[number - 1] ?? ''),
        layout,
      ),
    );
}

export function tryTyped(typed: string, layout: Layout): Rule[] | undefined {
  try {
    return parseTyped(typed, layout);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
