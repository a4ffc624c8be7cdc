/** `M chars in "01"`, `S = 1..26 distinct chars in "a-z"`, `1..100 text in "a-z"` */
import type { Chars, Count } from '../../../model/format.ts';
import { getOrAdd } from '../../../util/memoize.ts';
import { type Bounds, point } from '../bounds.ts';
import type { Construct, Forecaster, Parser, Walker } from '../construct.ts';
import type { Dice } from '../../make/dice.ts';
import { lengthKey } from '../expression.ts';
import { type Reader, shown } from '../reader.ts';
import type { Scope } from '../scope.ts';
import { FormatError, inQuotes } from '../tokens.ts';
import { meetCounts, printCount, unstated } from './count.ts';
import { type FixedCells, fixedCellsOf, fixedValuesOf, printEnds, withEnds } from './fixed-cells.ts';
import { named } from './int.ts';

const MOST_LETTERS = 100_000;
const SPACE_SHARE = 0.2;

/** `a-z` is a range. A `-` at either end stands for itself. */
export function alphabetOf(spelt: string): string[] {
  const letters = new Set<string>();
  for (const [whole, from = whole, to = whole] of spelt.matchAll(/(.)-(.)|./gu)) {
    const [first = 0, last = 0] = [from, to].map((letter) => letter.codePointAt(0));
    if (first > last) throw new FormatError(`the range ${whole} runs backwards. For a plain -, put it last.`);
    for (let code = first; code <= last && letters.size <= MOST_LETTERS; code++) {
      letters.add(String.fromCodePoint(code));
    }
  }
  if (letters.size > MOST_LETTERS) {
    throw new FormatError(`the alphabet is over the limit of ${MOST_LETTERS} letters.`);
  }
  return [...letters];
}

/** Long runs become ranges. A `-` is plain only at the end, so anywhere else all letters are spelt as ranges. */
export function spellAlphabet(alphabet: readonly string[]): string {
  const arePlain = !alphabet.slice(0, -1).includes('-');
  const code = (index: number): number => alphabet[index]?.codePointAt(0) ?? NaN;
  let spelt = '';
  for (let first = 0, last = 0; first < alphabet.length; first = ++last) {
    while (code(last + 1) === code(last) + 1) last++;
    const run = alphabet.slice(first, last + 1);
    spelt += arePlain && run.length <= 3 ? run.join('') : `${run[0]}-${run.at(-1)}`;
  }
  return spelt;
}

export function parseChars(parser: Parser, count: Count): Chars | undefined {
  const { tokens } = parser;
  const distinct = tokens.peek(1).toLowerCase() === 'chars' && tokens.accept('distinct') !== undefined;
  const kind = tokens.accept('chars', 'text');
  if (!kind) return undefined;
  tokens.expect('in');
  const spelt = tokens.acceptQuoted();
  if (spelt === undefined) throw tokens.unexpected('an alphabet in double quotes, such as "a-z"');
  const letters = alphabetOf(spelt).filter((letter) => kind === 'chars' || letter !== ' ');
  if (letters.length === 0) throw new FormatError('the alphabet is empty.');
  return kind === 'chars'
    ? withEnds(parser, { kind, count, alphabet: letters, distinct })
    : { kind: 'chars', count, alphabet: [...letters, ' '], isText: true };
}

/** The alphabet, and then any letter that only fixed cells have. */
function lettersOf(node: Chars): readonly string[] {
  const fixed = fixedValuesOf(node).filter((value) => typeof value === 'string');
  return fixed.length > 0 ? [...new Set([...node.alphabet, ...fixed])] : node.alphabet;
}

const indexes = new WeakMap<Chars, Map<string, bigint>>();

function indexesOf(node: Chars): Map<string, bigint> {
  return getOrAdd(
    indexes,
    node,
    () => new Map(lettersOf(node).map((letter, index) => [letter, BigInt(index)])),
  );
}

/** A string that may hold spaces runs to the end of its line. Among joined items, it runs while its letters do. */
function takeLetters(node: Chars, reader: Reader, most = Infinity): string[] {
  const letters = Array.from(indexesOf(node).has(' ') ? reader.takeRestOfLine() : reader.take());
  if (!reader.isJoined) return letters;
  const stranger = letters.findIndex((letter) => !indexesOf(node).has(letter));
  const own = letters.slice(0, Math.min(most, stranger < 0 ? Infinity : stranger));
  reader.at = reader.mark + own.join('').length;
  return own;
}

function read(node: Chars, reader: Reader, count: number, row: FixedCells | undefined): bigint[] {
  const letters = count === 0 ? [] : takeLetters(node, reader, count);
  const values = letters.map((letter, at) => {
    const index = indexesOf(node).get(letter);
    if (index !== undefined && (index < node.alphabet.length || row?.at(at) !== undefined)) return index;
    reader.mark += letters.slice(0, at).join('').length;
    throw reader.unexpected(`one of "${shown(node.alphabet.join(''))}"`, letter);
  });
  if (values.length !== count) {
    throw new FormatError(`expected ${count} characters, but found ${values.length}.`);
  }
  return values;
}

/** Puts a letter that has not come yet in the place of each one that repeats. */
function replaceRepeats(values: bigint[], letters: readonly bigint[], { random }: Dice): void {
  const used = new Set(values);
  const spare = random.shuffled(letters.filter((letter) => !used.has(letter)));
  for (const [at, value] of values.entries()) if (!used.delete(value)) values[at] = spare.pop() ?? value;
}

/** Writes a string that has no rule but its alphabet as it is drawn, since holding a million letters takes twice as long. */
function writeFreely(node: Chars, walk: Walker, dice: Dice, count: number): void {
  const { alphabet } = node;
  const bounds = { low: 0n, high: BigInt(alphabet.length - 1) };
  const pattern = dice.pattern(node);
  const spot = dice.spotsOf(node, count, walk.round);
  dice.made += count;
  walk.joining(() => {
    for (; spot.index < count; spot.index++) walk.writer.word(alphabet[Number(pattern(bounds, spot))] ?? '');
  });
}

function make(node: Chars, walk: Walker, dice: Dice, count: number, row: FixedCells | undefined): bigint[] {
  const { alphabet, isText } = node;
  const { random } = dice;
  const letters = [...indexesOf(node).values()].slice(0, isText ? -1 : alphabet.length);
  const arrival = { count: point(count), words: alphabet };
  const watched = walk.scope
    .talliesFed(arrival)
    .map((tally) => ({ tally, value: indexesOf(node).get(tally.word ?? '') ?? 0n }));
  const others = letters.filter((letter) => !watched.some(({ value }) => value === letter));
  // A shape is drawn with the letters that may come freely, and the counted ones are put in after.
  const palette = dice.sizing.recipe && others.length > 1 ? others : letters;
  const bounds = { low: 0n, high: BigInt(palette.length - 1) };
  const [pattern, spot] = [dice.pattern(node), dice.spotsOf(node, count, walk.round)];
  const letterAt = (index: number): bigint => (
    (spot.index = index),
    palette[Number(pattern(bounds, spot))] ?? 0n
  );

  const values: bigint[] = [];
  for (let at = 0; at < count; at++) if (row?.at(at) === undefined) values.push(letterAt(at));
  dice.made += count;
  for (let at = 1; isText && at < count - 1; at++) {
    if (random.float() < SPACE_SHARE) values[at++] = BigInt(letters.length);
  }
  const other = (): bigint => {
    const letter = letterAt(0);
    return others.includes(letter) || others.length === 0 ? letter : random.pick(others);
  };
  if (watched.length > 0) meetCounts(walk, dice, values, arrival, watched, other);
  if (node.distinct) replaceRepeats(values, others, dice);
  if (!row) return values;
  const free = values.values();
  return Array.from({ length: count }, (_, at) => row.at(at) ?? free.next().value ?? 0n);
}

function addToTallies(node: Chars, { scope }: Walker, letters: readonly string[]): void {
  const tallies = scope.talliesFed({ count: point(1), words: lettersOf(node) });
  for (const counted of new Set(tallies.map(({ word = '' }) => word))) {
    const { length } = letters.filter((letter) => letter === counted);
    scope.add({ count: point(length), words: [counted] });
  }
}

function defineLength({ name }: Chars, scope: Scope, length: Bounds, atom?: number): void {
  if (name === undefined) return;
  scope.add({ name: lengthKey(name), count: point(1), values: length });
  scope.define(lengthKey(name), length, atom);
}

function assume(node: Chars, forecast: Forecaster, count: Bounds): void {
  if (node.distinct) forecast.require(count, '<=', point(node.alphabet.length));
  forecast.scope.add({ count, words: lettersOf(node) });
  defineLength(node, forecast.scope, count);
}

/** Where the length is not stated, an empty string would let the next word be read in its place. */
function mayBeEmpty(count: Count): boolean {
  return !('kind' in count) && (count.low.kind !== 'number' || count.low.value < 1n);
}

export const charsConstruct: Construct<Chars> = {
  print(node) {
    const { count, alphabet, isText, distinct } = node;
    const kind = isText ? 'text' : distinct ? 'distinct chars' : 'chars';
    return named(
      node,
      `${printCount(count)} ${kind} in ${inQuotes(spellAlphabet(isText ? alphabet.slice(0, -1) : alphabet))}${printEnds(node)}`,
    );
  },
  isAmbiguous: (node) => mayBeEmpty(node.count) || lettersOf(node).some((letter) => /\s/.test(letter)),
  forecast: (node, forecast) => assume(node, forecast, forecast.count(node.count)),
  walk(node, walk) {
    const measure = (reader: Reader): number => takeLetters(node, reader).length;
    const key = node.name === undefined ? undefined : lengthKey(node.name);
    const length = walk.length(
      node,
      node.count,
      unstated(node, walk, 'characters', measure, (forecast, count) => assume(node, forecast, count), key),
    );
    const isInAtom = !length.expression || length.expression.kind === 'name';
    defineLength(node, walk.scope, point(length.count), isInAtom ? length.counters[0] : undefined);
    const { dice, reader } = walk;
    const hasRule =
      node.isText ||
      node.distinct ||
      node.fixed ||
      walk.scope.talliesFed({ count: point(1), words: node.alphabet }).length > 0;
    if (dice && walk.isPlain && !hasRule && length.count > 0) {
      return writeFreely(node, walk, dice, length.count);
    }
    const row = fixedCellsOf(node, walk, length.count, (letter) =>
      typeof letter === 'string' ? indexesOf(node).get(letter) : undefined,
    );
    const values = dice
      ? make(node, walk, dice, length.count, row)
      : reader
        ? read(node, reader, length.count, row)
        : [];

    const spellings = lettersOf(node);
    const bounds = { low: 0n, high: BigInt(node.alphabet.length - 1) };
    const letters: string[] = [];
    const next = (): bigint => values[letters.length] ?? 0n;
    const ways = { make: next, read: next };
    const take = (value: bigint): void => {
      row?.add(letters.length, value);
      letters.push(spellings[Number(value)] ?? '');
    };
    const draw = (at: number): void => {
      const fixed = row?.at(at);
      take(walk.draw(node, fixed === undefined ? bounds : point(fixed), ways));
    };
    if (walk.isPlain) for (const value of values) take(value);
    else walk.rounds(node, length, draw);

    const seen = new Set<string>();
    const repeated = node.distinct && letters.find((letter) => seen.size === seen.add(letter).size);
    if (repeated) throw new FormatError(`"${repeated}" is in the string twice.`);
    const word = letters.join('');
    if (node.isText && /^ | $| {2}/.test(word)) {
      throw new FormatError('text has one space between words, and none at its ends.');
    }
    if (word) walk.writer.word(word);
    if (walk.scope.hasTallies) addToTallies(node, walk, letters);
  },
};
