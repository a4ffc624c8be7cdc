/** Reads the maths of a sentence: lists such as `a_1, …, a_n`, and chains such as `1 ≤ l < r ≤ n`. */
import type { Said } from './claims.ts';
import { isAnyIndex, NAME, namesIn, partsOfName, TERM, termOfIndex } from './maths.ts';
import type { Residue } from './residue.ts';

const SIGN = /[≤≥<>≠=]/;
const BETWEEN = String.raw`[ ,]*([≤≥<>])?[ ,]*`;
const ELLIPSIS = new RegExp(
  String.raw`§(\w+)\{([^{}]*)\}(?:${BETWEEN}§\1\{[^{}]*\})*${BETWEEN}…${BETWEEN}(?:§\1\{[^{}]*\}[ ,]+)?§\1\{([^{}]*)\}`,
  'g',
);
const MATHS = new RegExp(String.raw`(?:${NAME}|min|max|gcd|\d\.\d|[\d\s,()|+\-*/^≤≥<>≠=Σ])+`, 'g');
/** A number this large is known by its digits, as in `10^100000`. */
const HUGE_POWER = /^10\^(\d{6,}|\((?:\d{6,}|10\^\(?\d\)?)\))$/;
const LAST_NAME = new RegExp(`, ?${NAME}$`);
const NOUN_CHAIN = new RegExp(String.raw`(${TERM}) ?≤ ?([가-힣][가-힣 ,]*?) ?≤ ?(${TERM})`, 'g');

/** How many elements a list has, from its first index and its last. */
export function countBetween(first: string, last: string): string {
  const start = Number(first.split(',').at(-1));
  return `${termOfIndex(last)}+${1 - start}`;
}

function addOrder(residue: Residue, name: string, sign: string, at: number): void {
  const topics = [/[≤<]/.test(sign) ? 'sorted' : 'descending'];
  if (/[<>]/.test(sign)) topics.push('distinct');
  for (const topic of topics) residue.add({ kind: 'trait', topic, names: [name] }, at);
}

/** Each list becomes one name, with a fact for its length and one for its order. */
export function readLists(residue: Residue): void {
  for (const match of residue.text.matchAll(ELLIPSIS)) {
    const { 0: whole, 1: base, 2: first = '', 4: sign, 6: last = '', index } = match;
    const name = `§${base}{i}`;
    residue.takeAt(index, whole.length, name.padEnd(whole.length));
    residue.add({ kind: 'count', of: 'items', term: countBetween(first, last), isImplied: true }, index);
    if (sign) addOrder(residue, name, sign, index);
  }
}

function termsOf(text: string): string[] {
  const terms = [''];
  let depth = 0;
  for (const letter of text) {
    depth += Number('({'.includes(letter)) - Number(')}'.includes(letter));
    if (letter === ',' && depth <= 0) terms.push('');
    else terms[terms.length - 1] += letter;
  }
  return terms.map((term) => term.trim()).filter(Boolean);
}

interface Chain {
  /** The terms that stand between two signs. */
  groups: string[][];
  signs: string[];
}

const isBare = (term = ''): boolean => new RegExp(String.raw`^\|?${NAME}\|?$`).test(term);

/** A comma may part two names of one chain, as in `1 ≤ n, m ≤ 9`, or two chains, as in `1 ≤ n ≤ 9, m ≤ n`. */
export function chainsIn(text: string): Chain[] {
  const [first = '', ...rest] = text.split(/([≤≥<>≠=])/);
  let chain: Chain = { groups: [termsOf(first)], signs: [] };
  const chains = [chain];
  for (let at = 0; at < rest.length; at += 2) {
    const [sign = '', terms, next] = [rest[at], termsOf(rest[at + 1] ?? ''), rest[at + 2]];
    chain.signs.push(sign);
    const endsAtFirst = chain.signs.length > 1 || !isBare(terms[0]) || /[≠=]/.test(sign);
    const endsAtLast = next !== undefined && (!isBare(terms.at(-1)) || /[≠=]/.test(next));
    const count = endsAtFirst ? 1 : endsAtLast ? Math.max(1, terms.length - 1) : terms.length;
    chain.groups.push(terms.slice(0, count));
    if (count < terms.length) chains.push((chain = { groups: [terms.slice(count)], signs: [] }));
  }
  return chains;
}

/** The bases of two terms that are the same but for their indexes, as `a_i` and `a_j` are. */
function twinNames(left: string, right: string): string[] | undefined {
  const withoutIndexes = (term: string): string => term.replaceAll(/\{[^{}]*\}| /g, '');
  const names = namesIn(left);
  const areOfAny =
    names.length > 0 && namesIn(`${left} ${right}`).every((name) => isAnyIndex(partsOfName(name).index));
  return areOfAny && withoutIndexes(left) === withoutIndexes(right) ? names : undefined;
}

/** Gives whether it could say what two terms of a chain have to do with each other. */
function addPair(residue: Residue, [left, right]: [string, string], signs: string[], at: number): boolean {
  const [sign = ''] = signs;
  const isImplied = signs.length > 1;
  const twins = isImplied ? undefined : twinNames(left, right);
  const add = (claim: Said): boolean => residue.add({ ...claim, isImplied }, at);
  if (twins?.[0]) {
    // Neighbours that differ or are equal are no trait that a rule has.
    if (/[≠=]/.test(sign) && /[+-]1\}/.test(left + right)) return false;
    if (/[≠=]/.test(sign)) {
      return add({ kind: 'trait', topic: sign === '≠' ? 'distinct' : 'symmetric', names: twins });
    }
    const isBackwards = /\+1|j\}/.test(left) || right.includes('-1');
    addOrder(residue, twins[0], isBackwards ? '≥>≤<'.charAt('≤<≥>'.indexOf(sign)) : sign, at);
    return true;
  }
  if (!isImplied && /[≠=]/.test(sign)) {
    if (sign === '=' && left.startsWith('|')) add({ kind: 'count', of: 'items', term: right });
    return add({ kind: 'comparison', left, relation: sign === '=' ? '==' : '!=', gap: 0, right });
  }
  const isRising = signs.every((one) => /[≤<]/.test(one));
  if (!isRising && !signs.every((one) => /[≥>]/.test(one))) return true;
  const [less, more] = isRising ? [left, right] : [right, left];
  const gap = signs.filter((one) => /[<>]/.test(one)).length;
  const digits = HUGE_POWER.exec(more)?.[1];
  if (digits) {
    return (
      isImplied ||
      add({ kind: 'span', names: [less], noun: '', high: digits, measure: 'digits', isOfAll: false })
    );
  }
  if (less.startsWith('Σ')) {
    return add({ kind: 'sum', term: less.slice(1), isOfLengths: false, high: `${more}-${gap}` });
  }
  return more.startsWith('Σ') || add({ kind: 'comparison', left: less, relation: '<=', gap, right: more });
}

function readRun(residue: Residue, text: string, at: number): void {
  let isWhole = true;
  for (const { groups, signs } of chainsIn(text)) {
    isWhole &&= signs.length > 0 && groups.every(({ length }) => length > 0);
    for (const [from, lefts] of groups.entries()) {
      for (const [gap, rights] of groups.slice(from + 1).entries()) {
        const between = signs.slice(from, from + gap + 1);
        for (const left of lefts) {
          for (const right of rights) isWhole = addPair(residue, [left, right], between, at) && isWhole;
        }
      }
    }
    for (const name of namesIn(groups.join())) {
      residue.add(
        { kind: 'name', name, isString: false, isLength: false, noun: '' },
        residue.text.length + at,
      );
    }
  }
  residue.takeAt(at, text.length, isWhole ? '' : '=');
}

function readRuns(residue: Residue, from: number, to: number): void {
  for (const { 0: whole, index } of residue.text.slice(from, to).matchAll(MATHS)) {
    // As in `1 ≤ M ≤ 9, M은 홀수`, the last name may begin a clause of its own.
    const hasSubject = /[은는]/.test(residue.text.charAt(from + index + whole.length));
    const run = (hasSubject ? whole.replace(LAST_NAME, '') : whole).replace(/[ ,]+$/, '');
    if (SIGN.test(run) && namesIn(run).length > 0) readRun(residue, run, from + index);
  }
}

export function readComparisons(residue: Residue): void {
  for (const { 1: low = '', 2: noun = '', 3: high = '', index } of residue.take(NOUN_CHAIN)) {
    const measure = /길이/.test(noun) && !noun.includes(',') ? 'length' : undefined;
    residue.add({ kind: 'span', names: [], noun, low, high, measure, isOfAll: noun.includes(',') }, index);
  }
  // What stands in brackets of its own comes first, or `N (1 ≤ N ≤ 9)` would begin with a product.
  const opened: number[] = [];
  for (const { 0: bracket, index } of residue.text.matchAll(/[()]/g)) {
    if (bracket === '(') opened.push(index);
    const start = bracket === ')' ? opened.pop() : undefined;
    if (start === undefined || !/[≤≥<>≠]/.test(residue.text.slice(start, index))) continue;
    readRuns(residue, start + 1, index);
    residue.takeAt(start, 1);
    residue.takeAt(index, 1);
  }
  // A remark in brackets is no factor of what comes before it.
  for (const { index } of residue.text.matchAll(/(?<= )\((?=[^()]*(?: [a-z]{2}|[가-힣]))/g)) {
    residue.takeAt(index, 1);
  }
  readRuns(residue, 0, residue.text.length);
}
