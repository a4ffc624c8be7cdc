/** Edits that keep an input's size and make its values simpler. */
import { clamp, origin } from './bounds.ts';
import { type Edit, FEW_ATOMS, halvings, valuesOf } from './edit.ts';
import type { Atom, Structure } from './structure.ts';

/** Each atom with its index. */
type Group = readonly (readonly [number, Atom])[];

function change(structure: Structure, group: Group, valueOf: (atom: Atom) => bigint): Edit {
  return () => {
    const values = valuesOf(structure);
    for (const [index, atom] of group) values[index] = valueOf(atom);
    return values;
  };
}

/** Moves a group by one amount, which keeps its differences: all the way to the origin, then half of it, and so on. */
function* descend(structure: Structure, group: Group): Generator<Edit> {
  const [, lead] = group[0] ?? [];
  for (let step = lead ? lead.value - origin(lead) : 0n; step !== 0n; step /= 2n) {
    const amount = step;
    yield change(structure, group, ({ value }) => value - amount);
  }
}

export function* valueEdits(structure: Structure): Generator<Edit> {
  const counters = new Set(structure.sequences.flatMap((sequence) => sequence.counters));
  const free = [...structure.atoms.entries()].filter(([index]) => !counters.has(index));
  const complex = free.filter(([, atom]) => atom.value !== origin(atom));

  // Small numbers in the same order.
  const sorted = [...new Set(free.map(([, { value }]) => value))].sort((a, b) => Number(a - b));
  const ranks = new Map(sorted.map((value, rank) => [value, BigInt(rank)]));
  yield change(structure, free, (atom) => origin(atom) + (ranks.get(atom.value) ?? 0n));

  for (const width of halvings(complex.length)) {
    for (let start = 0; start < complex.length; start += width) {
      yield change(structure, complex.slice(start, start + width), origin);
    }
  }
  yield* descend(structure, complex);

  const equals = new Map<bigint, [number, Atom][]>();
  for (const entry of complex) {
    (equals.get(entry[1].value) ?? equals.set(entry[1].value, []).get(entry[1].value))?.push(entry);
  }
  for (const group of equals.values()) if (group.length > 1) yield* descend(structure, group);
  for (const entry of complex) yield* descend(structure, [entry]);
}

/** Takes another alternative. Its values start as the simplest. */
export function* choiceEdits(structure: Structure): Generator<Edit> {
  for (const atom of structure.atoms.filter(({ node }) => node.kind === 'choice')) {
    for (let other = 0n; other <= atom.high; other++) {
      const taken = other;
      if (taken !== atom.value) yield change(structure, [[atom.index, atom]], () => taken);
    }
  }
}

/** Moves as much as fits from one number to a later one of the same kind, which keeps their sum. */
export function* moveEdits(structure: Structure): Generator<Edit> {
  const counters = new Set(structure.sequences.flatMap((sequence) => sequence.counters));
  const numbers = structure.atoms.filter(
    ({ node, index }) => (node.kind === 'int' || node.kind === 'list') && !counters.has(index),
  );
  for (const [at, from] of numbers.length > FEW_ATOMS ? [] : numbers.entries()) {
    for (const to of numbers.slice(at + 1).reverse()) {
      const amount = clamp(to.value + from.value - origin(from), to) - to.value;
      if (amount === 0n) continue;
      yield change(
        structure,
        [
          [from.index, from],
          [to.index, to],
        ],
        (atom) => atom.value + (atom === to ? amount : -amount),
      );
    }
  }
}
