import type {
  Chars,
  Edges,
  Expression,
  Format,
  Int,
  Item,
  List,
  Range,
  Repeat,
  Statement,
} from '../model/format.ts';
import { GraphRules } from './graph-rules.ts';
import { FormatError } from './tokens.ts';

export interface Bounds {
  low: bigint;
  high: bigint;
}

/** Where the values of a walk come from: a text, a random generator or the shrinker. It sees to their bounds. */
export interface Source {
  int(slot: Int | List | Edges, bounds: Bounds): bigint;
  /** The length of a string that the input does not state. */
  length(slot: Chars, bounds: Bounds): bigint;
  chars(slot: Chars, count: number): string;
  /** Told of a list or a graph before being asked for its numbers. */
  plan?(slot: List | Edges, count: number, bounds: Bounds): void;
  endLine?(): void;
}

/** One number, character or unstated length. A character is its index in the alphabet. */
export interface Atom extends Bounds {
  value: bigint;
  /** The atoms, by index, that its upper bound reads. */
  boundBy: readonly number[];
}

/** A run of like things: the numbers of a list, the rounds of a repeat. */
export interface Sequence {
  slot: List | Chars | Repeat | Edges;
  /** Each element's first atom, and lastly the end. */
  starts: number[];
  /** The atoms that its count reads. */
  counters: readonly number[];
  countIf(counter: number, value: bigint): number;
}

export interface Structure {
  atoms: Atom[];
  sequences: Sequence[];
}

export const MOST_VALUES = 10_000_000;

export class TooLarge extends FormatError {}

/** Goes through a format once, checking what the source gives and spelling it out as text. */
class Walk {
  text = '';
  readonly #source: Source;
  readonly #structure: Structure | undefined;
  readonly #variables = new Map<string, { value: bigint; atom: number }>();
  #separator = '';
  #room = MOST_VALUES;

  constructor(source: Source, structure: Structure | undefined) {
    this.#source = source;
    this.#structure = structure;
  }

  statements(statements: readonly Statement[]): void {
    for (const statement of statements) {
      if (statement.kind === 'line') this.#finishLine(statement.items);
      else if (statement.kind === 'edges') this.#edges(statement);
      else {
        this.#sequence(statement, statement.count, this.#count(statement.count), () =>
          this.statements(statement.body),
        );
      }
    }
  }

  #finishLine(items: readonly Item[]): void {
    for (const item of items) {
      if (item.kind === 'chars') this.#chars(item);
      else if (item.kind === 'list') this.#list(item);
      else this.#define(item.name, this.#int(item, this.#bounds(item)));
    }
    this.#source.endLine?.();
    this.text += '\n';
    this.#separator = '';
  }

  #print(word: string): void {
    this.text += this.#separator + word;
    this.#separator = ' ';
  }

  readonly #valueOf = (name: string): bigint => this.#variables.get(name)?.value ?? 0n;

  #atomsOf({ names }: Expression): number[] {
    return names.map((name) => this.#variables.get(name)?.atom ?? 0);
  }

  /** Names the atom that was recorded last. */
  #define(name: string | undefined, value: bigint): void {
    if (name !== undefined) {
      this.#variables.set(name, { value, atom: (this.#structure?.atoms.length ?? 0) - 1 });
    }
  }

  #bounds({ low, high }: Range): Bounds {
    return { low: low.evaluate(this.#valueOf), high: high.evaluate(this.#valueOf) };
  }

  #count(expression: Expression): number {
    const count = Number(expression.evaluate(this.#valueOf));
    if (count < 0) throw new FormatError(`the format asks for ${count} of something here.`);
    if ((this.#room -= count) < 0) throw new TooLarge(`the input has over ${MOST_VALUES} values.`);
    return count;
  }

  #int(slot: Int | List | Edges, bounds: Bounds): bigint {
    if (bounds.low > bounds.high) throw new FormatError(`no number lies in ${bounds.low}..${bounds.high}.`);
    const value = this.#source.int(slot, bounds);
    this.#structure?.atoms.push({
      value,
      low: bounds.low,
      high: bounds.high,
      boundBy: this.#atomsOf(slot.high),
    });
    this.#print(String(value));
    return value;
  }

  #sequence(
    slot: Sequence['slot'],
    expression: Expression,
    count: number,
    element: (index: number) => void,
  ): void {
    const structure = this.#structure;
    const starts: number[] = [];
    if (structure) {
      const counters = this.#atomsOf(expression);
      const countIf = (counter: number, value: bigint): number =>
        Number(
          expression.evaluate((name) => {
            const atom = counters[expression.names.indexOf(name)] ?? 0;
            return atom === counter ? value : (structure.atoms[atom]?.value ?? 0n);
          }),
        );
      structure.sequences.push({ slot, starts, counters, countIf });
    }
    for (let index = 0; index <= count; index++) {
      if (structure) starts.push(structure.atoms.length);
      if (index < count) element(index);
    }
  }

  #list(list: List): void {
    const [count, bounds] = [this.#count(list.count), this.#bounds(list)];
    const seen = new Set<bigint>();
    let last = bounds.low;
    this.#source.plan?.(list, count, bounds);
    this.#sequence(list, list.count, count, () => {
      const value = this.#int(list, bounds);
      if (list.sorted && value < last) throw new FormatError(`${value} follows ${last} in a sorted list.`);
      if (list.distinct && seen.size === seen.add(value).size) {
        throw new FormatError(`${value} is in the list twice.`);
      }
      last = value;
    });
  }

  /** An unstated length becomes a variable with a name that no format can use. */
  #lengthOf(slot: Chars): Expression {
    if ('evaluate' in slot.count) return slot.count;
    const bounds = this.#bounds(slot.count);
    const value = this.#source.length(slot, bounds);
    this.#structure?.atoms.push({ value, ...bounds, boundBy: [] });
    this.#define('', value);
    return { names: [''], evaluate: (valueOf) => valueOf('') };
  }

  #chars(slot: Chars): void {
    const length = this.#lengthOf(slot);
    const count = this.#count(length);
    const word = this.#source.chars(slot, count);
    if (word) this.#print(word);
    if (!this.#structure) return;
    const [letters, high] = [Array.from(word), BigInt(slot.alphabet.length - 1)];
    this.#sequence(slot, length, count, (index) => {
      this.#structure?.atoms.push({
        value: BigInt(slot.alphabet.indexOf(letters[index] ?? '')),
        low: 0n,
        high,
        boundBy: [],
      });
    });
  }

  #edges(edges: Edges): void {
    const [count, bounds] = [this.#count(edges.count), this.#bounds(edges)];
    const rules = new GraphRules(edges);
    this.#source.plan?.(edges, count, bounds);
    this.#sequence(edges, edges.count, count, () => {
      rules.add(this.#int(edges, bounds), this.#int(edges, bounds));
      this.#finishLine(edges.extras);
    });
    rules.finish(bounds.high - bounds.low + 1n);
  }
}

/** The input that a source's values make, or a FormatError. Its parts are recorded in `structure`, if given. */
export function walk({ statements }: Format, source: Source, structure?: Structure): string {
  const walker = new Walk(source, structure);
  walker.statements(statements);
  return walker.text;
}
