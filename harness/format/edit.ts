import type { Chars, Format } from '../model/format.ts';
import { clamp } from './expression.ts';
import { origin } from './styles.ts';
import { FormatError } from './tokens.ts';
import { type Bounds, type Source, type Structure, walk } from './walk.ts';

/** A valid input, taken apart. */
export interface Shape extends Structure {
  text: string;
}

/** A new value for each atom of a shape, or none for an atom that is dropped. */
export type Values = (bigint | undefined)[];

/** Edits are many and most are never tried, so each is worked out only when called. */
export type Edit = () => Values;

export function valuesOf({ atoms }: Structure): Values {
  return atoms.map(({ value }) => value);
}

/** Replays values. One that an edit has left outside its bounds is pulled back in. */
class ValueSource implements Source {
  readonly #values: Iterator<bigint, undefined>;

  constructor(values: Values) {
    this.#values = values.filter((value) => value !== undefined).values();
  }

  #next(): bigint {
    const { value } = this.#values.next();
    if (value === undefined) throw new FormatError('too few values.');
    return value;
  }

  int(_: unknown, { low, high }: Bounds): bigint {
    return clamp(this.#next(), low, high);
  }

  length(slot: Chars, bounds: Bounds): bigint {
    return this.int(slot, bounds);
  }

  chars({ alphabet }: Chars, count: number): string {
    return Array.from({ length: count }, () => alphabet[Number(this.#next())] ?? alphabet[0]).join('');
  }
}

/** The input that an edit leads to, if it is valid. */
export function applyEdit(format: Format, edit: Edit): Shape | undefined {
  const structure: Structure = { atoms: [], sequences: [] };
  try {
    return { text: walk(format, new ValueSource(edit()), structure), ...structure };
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

function weightOf({ atoms }: Structure): bigint {
  return atoms.reduce(
    (sum, atom) => sum + (atom.value > origin(atom) ? atom.value - origin(atom) : origin(atom) - atom.value),
    0n,
  );
}

/** Fewer values come first, and then simpler ones. Nothing can get smaller for ever, so shrinking ends. */
export function isSmaller(a: Structure, b: Structure): boolean {
  return a.atoms.length === b.atoms.length ? weightOf(a) < weightOf(b) : a.atoms.length < b.atoms.length;
}

/** `most`, and then each half of it down to 1. A small number gives every step. */
export function halvings(most: number): number[] {
  return most < 1 ? [] : [most, ...halvings(most > 6 ? Math.ceil(most / 2) : most - 1)];
}
