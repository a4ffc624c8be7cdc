/** The layout of an input, with nothing said of its values. A number is known by its row's id and its column. */
import type { Expression, Operator } from '../../model/format.ts';
import { getOrAdd } from '../../util/memoize.ts';
import { wordsIn } from '../input/values.ts';

/** `width` words, and then a list that is as long as `tail` says. */
export interface Row {
  kind: 'row';
  id: number;
  width: number;
  tail?: Expression | 'open' | undefined;
  /** Its first word says what follows. */
  isCommand?: boolean;
}

export interface Loop {
  kind: 'loop';
  id: number;
  /** An open loop runs up to the line `end`, or else to the end of the input. */
  count: Expression | 'open';
  end?: string | undefined;
  body: Part[];
}

export type Part = Row | Loop;

export interface Cursor {
  lines: readonly (readonly string[])[];
  at: number;
  values: ReadonlyMap<string, bigint>;
}

/** One line as a row read it. */
export interface Sighting {
  words: readonly string[];
  values: Cursor['values'];
}

export const INTEGER = /^(0|-?[1-9]\d*)$/;
const MOST_COMMANDS = 12;
const ON_NUMBERS: Partial<Record<Operator, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.trunc(a / b),
  '^': Math.pow,
  min: Math.min,
  max: Math.max,
};

/** What the number of a loop's round is known by. It counts from 1. */
export function roundOf({ id }: Pick<Loop, 'id'>): string {
  return `#${id}`;
}

/** The loop that is all of an input but for its count. */
export function testLoopOf([head, loop, other]: readonly Part[]): Loop | undefined {
  const isCount = head?.kind === 'row' && head.width === 1 && !head.tail;
  return isCount && loop?.kind === 'loop' && !other ? loop : undefined;
}

/** A column that does is seldom one kind of thing. */
export function mixesNumbersAndWords(words: readonly string[]): boolean {
  return [INTEGER, /^\p{L}{2,}$/u].every((kind) => words.some((word) => kind.test(word)));
}

export function cursorAt(input: string): Cursor {
  return { lines: wordsIn(input), at: 0, values: new Map() };
}

/** NaN if a value is missing. The search for a skeleton spends most of its time here, so it does without bigints. */
export function sizeBy(expression: Expression, values: Cursor['values']): number {
  if (expression.kind === 'number') return Number(expression.value);
  if (expression.kind === 'name') return Number(values.get(expression.name) ?? NaN);
  if (expression.kind !== 'operation') return NaN;
  const { operator, left, right } = expression;
  return ON_NUMBERS[operator]?.(sizeBy(left, values), sizeBy(right, values)) ?? NaN;
}

/** Runs a skeleton over inputs, and keeps what each row saw. */
export class Survey {
  readonly sightings = new Map<number, Sighting[]>();
  lines = 0;
  readonly #commands = new Map<string, number>();

  #row(row: Row, cursor: Cursor): Cursor | undefined {
    const { lines, at } = cursor;
    // An empty list at the very end has lost its line.
    const words = lines[at] ?? (typeof row.tail === 'object' ? [] : undefined);
    this.lines++;
    if (!words) return undefined;
    const values = new Map(cursor.values);
    for (const [column, word] of (row.isCommand ? words : words.slice(0, row.width)).entries()) {
      const id = row.isCommand ? `${row.id}.${words[0]}.${column}` : `${row.id}.${column}`;
      if (INTEGER.test(word)) values.set(id, BigInt(word));
    }
    const wanted = row.isCommand
      ? getOrAdd(this.#commands, `${row.id} ${words[0]}`, () => words.length)
      : row.tail === 'open'
        ? words.length
        : row.width + (row.tail ? sizeBy(row.tail, values) : 0);
    if (words.length !== wanted || this.#commands.size > MOST_COMMANDS || (row.isCommand && wanted === 0)) {
      return undefined;
    }
    getOrAdd(this.sightings, row.id, (): Sighting[] => []).push({ words, values });
    return { lines, at: Math.min(at + 1, lines.length), values };
  }

  #loop({ id, count, end, body }: Loop, start: Cursor): Cursor | undefined {
    const { lines, values } = start;
    const rounds = count === 'open' ? Infinity : sizeBy(count, values);
    let [at, round] = [start.at, 0];
    for (
      ;
      round < rounds && !(count === 'open' && (at === lines.length || lines[at]?.join(' ') === end));
      round++
    ) {
      const after = this.run(body, {
        lines,
        at,
        values: new Map(values).set(roundOf({ id }), BigInt(round + 1)),
      });
      if (!after || after.at === at) return undefined;
      at = after.at;
    }
    const isEnded = end === undefined ? rounds >= 0 : at < lines.length;
    return isEnded ? { lines, at: at + Number(end !== undefined), values } : undefined;
  }

  run(parts: readonly Part[], start: Cursor): Cursor | undefined {
    let cursor: Cursor | undefined = start;
    for (const part of parts) {
      cursor &&= part.kind === 'row' ? this.#row(part, cursor) : this.#loop(part, cursor);
    }
    return cursor;
  }
}
