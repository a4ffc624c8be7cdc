import type { Chars, Edges, Format, Int, List } from '../model/format.ts';
import { FormatError } from './tokens.ts';
import { type Bounds, type Source, type Structure, walk } from './walk.ts';

function shown(word: string): string {
  return word.length > 30 ? `${word.slice(0, 30)}…` : word;
}

/** Lines must break where the format says. How much space lies between or after values does not matter. */
class TextSource implements Source {
  readonly #text: string;
  /** Where the last value that was read starts, which is where a fault is reported. */
  #mark = 0;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get place(): { line: number; column: number } {
    const lines = this.#text.slice(0, this.#mark).split('\n');
    return { line: lines.length, column: Array.from(lines.at(-1) ?? '').length + 1 };
  }

  int(slot: Int | List | Edges, { low, high }: Bounds): bigint {
    const name = (slot.kind === 'int' && slot.name) || (slot.kind === 'edges' ? 'a vertex' : 'a number');
    const word = this.#take(/\S*/y);
    if (!/^(0|-?[1-9]\d*)$/.test(word)) throw this.#unexpected(`${name} (${low}..${high})`, word);
    const value = BigInt(word);
    if (value < low || value > high) {
      throw new FormatError(`${name} must be in ${low}..${high}, but is ${shown(word)}.`);
    }
    return value;
  }

  length(slot: Chars, { low, high }: Bounds): bigint {
    const start = this.#at;
    const length = BigInt(Array.from(this.#word(slot)).length);
    this.#at = start;
    if (length < low || length > high) {
      throw new FormatError(`expected ${low}..${high} characters, but found ${length}.`);
    }
    return length;
  }

  chars(slot: Chars, count: number): string {
    const word = count === 0 ? '' : this.#word(slot);
    const letters = Array.from(word);
    const stranger = letters.find((letter) => !slot.alphabet.includes(letter));
    if (stranger !== undefined) {
      this.#mark += word.indexOf(stranger);
      throw this.#unexpected(`one of "${shown(slot.alphabet.join(''))}"`, stranger);
    }
    if (letters.length !== count) {
      throw new FormatError(`expected ${count} characters, but found ${letters.length}.`);
    }
    return word;
  }

  endLine(): void {
    const mark = this.#mark;
    const word = this.#take(/\S*/y);
    if (word) throw this.#unexpected('the end of the line', word);
    this.#mark = mark;
    this.#at++;
  }

  end(): void {
    this.#take(/\s*/y);
    const word = this.#take(/\S*/y);
    if (word) throw this.#unexpected('the end of the input', word);
  }

  /** A string that may hold spaces runs to the end of its line. */
  #word({ alphabet }: Chars): string {
    if (!alphabet.includes(' ')) return this.#take(/\S*/y);
    const followsValue = this.#text[this.#at] === ' ' && this.#at > 0 && this.#text[this.#at - 1] !== '\n';
    if (followsValue) this.#at++;
    return this.#take(/.*/y, false);
  }

  #take(pattern: RegExp, skipsSpace = true): string {
    while (skipsSpace && (this.#text[this.#at] === ' ' || this.#text[this.#at] === '\t')) this.#at++;
    this.#mark = pattern.lastIndex = this.#at;
    const word = pattern.exec(this.#text)?.[0] ?? '';
    this.#at += word.length;
    return word;
  }

  #unexpected(wanted: string, word: string): FormatError {
    const end = this.#at >= this.#text.length ? 'the end of the input' : 'the end of the line';
    return new FormatError(`expected ${wanted}, but found ${word ? `"${shown(word)}"` : end}.`);
  }
}

/** The input in its plainest spelling, or where and how it departs from the format. */
export function readInput(format: Format, text: string, structure?: Structure): string | FormatError {
  const source = new TextSource(text);
  try {
    const plain = walk(format, source, structure);
    source.end();
    return plain;
  } catch (error) {
    if (error instanceof FormatError) return Object.assign(error, source.place);
    throw error;
  }
}
