/** What one column of words is: integers, decimals, a few fixed words, or strings. */
import type { Item } from '../../model/format.ts';
import { getOrAdd } from '../../util/memoize.ts';
import { spellValue } from '../constructs/int.ts';
import { constant, variable } from '../expression.ts';
import type { Draft } from './draft.ts';
import { type Field, fieldOf } from './field.ts';
import { type Cursor, INTEGER, type Sighting } from './skeleton.ts';

export interface Cell {
  word: string;
  values: Cursor['values'];
}

export interface Setting {
  draft: Draft;
  /** The ids of the fields that count something. More are added as strings are measured. */
  counts: Set<string>;
}

const CLASSES = ['abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '0123456789'];
/** This many letters of a class stand for all of it. */
const ENOUGH_LETTERS = 9;
const MOST_WORDS = 4;

/** The number that gives the length of every word, if there is one. The latest is tried first. */
export function lengthOf(cells: readonly Cell[], own: string): string | undefined {
  const isTelling =
    cells.length > 1
      ? cells.some(({ word }) => word.length > 1)
      : !INTEGER.test(cells[0]?.word ?? '') || (cells[0]?.word.length ?? 0) > 3;
  const names = isTelling ? [...(cells[0]?.values.keys() ?? [])].filter((name) => name !== own) : [];
  return names.findLast((name) =>
    cells.every(({ word, values }) => values.get(name) === BigInt(Array.from(word).length)),
  );
}

/** Integers, or decimals that all have the same places. */
export function numbersIn(
  id: string,
  cells: readonly Cell[],
  { draft, counts }: Setting,
  neighbour?: string,
): Field | undefined {
  const [places = 0, other] = new Set(cells.map(({ word }) => word.split('.')[1]?.length ?? 0));
  const isSpelt = ({ word }: Cell): boolean =>
    /^-?\d+(\.\d+)?$/.test(word) &&
    spellValue(BigInt(word.replace('.', '')), { low: constant(0), high: constant(0), places }) === word;
  if (other !== undefined || !cells.every(isSpelt)) return undefined;
  const seen = cells.map(({ word, values }) => ({ value: BigInt(word.replace('.', '')), values }));
  const earlier = draft.fields.filter((field) => field.role === 'count').map((field) => field.id);
  const isNumber = draft.fields.some((field) => field.id === neighbour && !field.places);
  const before =
    places > 0 ? { counts: [] } : { counts: earlier, neighbour: isNumber ? neighbour : undefined };
  return draft.add({ ...fieldOf(id, counts.has(id) ? 'count' : 'value', seen, before), places });
}

function alphabetOf(cells: readonly Cell[]): string[] {
  const letters = new Set(cells.flatMap(({ word }) => Array.from(word)));
  for (const all of CLASSES.map((letterClass) => Array.from(letterClass))) {
    if (all.filter((letter) => letters.has(letter)).length >= ENOUGH_LETTERS) {
      for (const letter of all) letters.add(letter);
    }
  }
  return [...letters].sort((a, b) => Number(a === '-') - Number(b === '-') || (a < b ? -1 : 1));
}

export function lengthField(id: string, lengths: readonly number[], draft: Draft): Field {
  const seen = lengths.map((length) => ({ value: BigInt(length), values: new Map<string, bigint>() }));
  return draft.add(fieldOf(id, 'length', seen, { counts: [] }));
}

/** With spaces in them, the words are text. */
export function stringsIn(id: string, cells: readonly Cell[], { draft }: Setting): () => Item {
  const words = [...new Set(cells.map(({ word }) => word))];
  const [counter, alphabet] = [lengthOf(cells, id), alphabetOf(cells)];
  const isText = alphabet.includes(' ');
  if (
    !counter &&
    !isText &&
    words.length <= MOST_WORDS &&
    cells.length >= 2 * words.length &&
    words.every((word) => /^\p{L}{2,}$/u.test(word))
  ) {
    return () => ({ kind: 'choice', alternatives: words.map((value) => [{ kind: 'constant', value }]) });
  }
  const lengths = cells.map(({ word }) => Array.from(word).length);
  const isFixed = new Set(lengths).size === 1 && cells.length > 1;
  const field = counter || isFixed ? undefined : lengthField(`${id}.length`, lengths, draft);
  return () => ({
    kind: 'chars',
    count: field
      ? draft.numbers(field, { name: undefined })
      : counter
        ? draft.spelt(variable(counter))
        : constant(lengths[0] ?? 0),
    alphabet: isText ? [...alphabet.filter((letter) => letter !== ' '), ' '] : alphabet,
    isText,
  });
}

export function itemFor(
  id: string,
  cells: readonly Cell[],
  setting: Setting,
  neighbour?: string,
): () => Item {
  const isString = !setting.counts.has(id) && lengthOf(cells, id) !== undefined;
  const field = isString ? undefined : numbersIn(id, cells, setting, neighbour);
  return field ? () => setting.draft.numbers(field, { kind: 'int' as const }) : stringsIn(id, cells, setting);
}

export function cellsAt(sightings: readonly Sighting[], column: number): Cell[] {
  return sightings.map(({ words, values }) => ({ word: words[column] ?? '', values }));
}

/** The sightings of each run of their loop. */
export function groupsOf(sightings: readonly Sighting[]): Sighting[][] {
  const groups = new Map<object, Sighting[]>();
  for (const sighting of sightings) getOrAdd(groups, sighting.group, (): Sighting[] => []).push(sighting);
  return [...groups.values()];
}
