/** What the samples keep to, each thing with how likely that is by chance. */
import type { Expression } from '../../model/format.ts';
import { hull, min } from '../bounds.ts';
import { GraphRules, type GraphTraits } from '../constructs/graph-rules.ts';
import { shifted, variable, variablesUsed } from '../expression.ts';
import { FormatError } from '../tokens.ts';
import type { Draft, Trait } from './draft.ts';
import { alwaysHolds, type Field, guessCeiling, makeCount, seenBounds } from './field.ts';
import { type Loop, type Sighting, sizeBy } from './skeleton.ts';
import { flatten, groupsOf, isVisibleFrom, sizeOf, type Slot } from './slots.ts';
import { areEqual } from './terms.ts';

/** People write `1 2 3 4 5` out of habit, so one list is no rarer than this. */
const HABIT = { order: 0.15, distinct: 0.2 };
/** A graph in a sample is nearly always simple and connected. N-1 edges that join N vertices are no accident. */
const GRAPH_CHANCE = { tree: 1e-5, other: 0.005 };
const MOST_GRID_LETTERS = 7;

const product = (factors: number[]): number => factors.reduce((a, b) => a * b, 1);

function orderChance(length: number): number {
  return Math.max(HABIT.order, product(Array.from({ length: Math.min(length, 9) }, (_, at) => 1 / (at + 1))));
}

/** A long permutation that is out of order was written on purpose. */
function distinctChance(list: readonly bigint[]): number {
  const { low, high } = hull(list);
  const isPermutation = (low === 0n || low === 1n) && Number(high - low) + 1 === list.length;
  const isMixed = list.some((value, at) => value < (list[at - 1] ?? value)) && list[0] !== high;
  if (isPermutation && isMixed && list.length > 3) return list.length > 4 ? 5e-5 : 0.05;
  return Math.max(HABIT.distinct, 0.9 ** (list.length - 1));
}

const allDiffer = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

export function guessCeilings({ slots }: Draft): void {
  for (const [at, slot] of slots.entries()) {
    const counts = slots.slice(0, at).filter((one) => {
      // The number of tests says nothing of what is in one.
      const countsTests = slot.loops.some(
        ({ count, body }) => body.length > 1 && count !== 'open' && areEqual(count, variable(one.id)),
      );
      return one.number?.role === 'count' && isVisibleFrom(one, slot) && !countsTests;
    });
    const isIndex = slot.number?.role === 'value' && !slot.number.places;
    if (slot.number && isIndex) {
      guessCeiling(
        slot.number,
        counts.flatMap(({ number }) => number ?? []),
      );
    }
  }
}

function listTraits(slot: Slot): Trait[] {
  const lists = groupsOf(slot.cells).map((cells) => cells.map(({ word }) => BigInt(word.replace('.', ''))));
  const isOrdered = (sign: bigint): boolean =>
    lists.every((list) => list.every((value, at) => sign * value >= sign * (list[at - 1] ?? value)));
  const ordered = product(lists.map((list) => orderChance(new Set(list).size)));
  const distinct = product(lists.map(distinctChance));
  const traits: [boolean, Trait['kind'], number][] = [
    [isOrdered(1n), 'sorted', ordered],
    [isOrdered(-1n), 'descending', ordered],
    [lists.every(allDiffer), 'distinct', distinct],
  ];
  return traits.flatMap(([holds, kind, chance]) => (holds ? { kind, owner: slot.id, chance } : []));
}

/** As with `l r`, a number may never be less than the one before it, or never more. */
function pairTraits(field: Field, before: Field): Trait[] {
  const neighbour = variable(before.id);
  const floor = [shifted(neighbour, 1n), neighbour].find((bound) => alwaysHolds(field, '>=', bound));
  const ceiling = [shifted(neighbour, -1n), neighbour].find((bound) => alwaysHolds(field, '<=', bound));
  const [bound, chance] = [
    floor ?? ceiling,
    Math.max(field.isSure[floor ? 'low' : 'high'] ? 0.02 : 0.001, 0.5 ** field.seen.length),
  ];
  // Ranges that do not meet are in order by themselves.
  const [own, other] = [seenBounds(field), seenBounds(before)];
  const isNews = own.low <= other.high && other.low <= own.high;
  return bound
    ? [{ kind: floor ? 'floor' : 'ceiling', owner: field.id, bound, chance: isNews ? chance : 0.5 }]
    : [];
}

function keeps(
  edges: readonly Sighting[],
  last: Expression,
  first: bigint,
  traits: Partial<GraphTraits>,
): boolean {
  const rules = new GraphRules({
    simple: false,
    connected: false,
    directed: false,
    acyclic: false,
    ...traits,
  });
  try {
    for (const { words } of edges) rules.add(BigInt(words[0] ?? ''), BigInt(words[1] ?? ''));
    rules.finish(BigInt(sizeBy(last, edges[0]?.values ?? new Map())) - first + 1n);
    return true;
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}

/** The last vertex: the ceiling that is stated, or else an earlier number that the ends reach. */
function lastVertex(
  { slots }: Draft,
  [from, to]: [Slot, Slot],
  first: bigint,
  count: Expression,
): Expression | undefined {
  const ends = [from.number, to.number].flatMap((field) => field ?? []);
  // Ends with stated bounds that differ are not of one kind.
  const kinds = ends.map(({ isSure, ceiling, most }) =>
    !isSure.high ? '' : ceiling ? variablesUsed(ceiling).join() : String(most),
  );
  if (new Set(kinds.filter(Boolean)).size > 1) return undefined;
  const stated = ends.toReversed().flatMap(({ isSure, ceiling }) => (isSure.high && ceiling) || []);
  const reached = slots
    .slice(0, slots.indexOf(from))
    .filter((one) => one.number && isVisibleFrom(one, from) && !areEqual(variable(one.id), count))
    .map(({ id }) => shifted(variable(id), first - 1n))
    .filter((last) => !ends.every((end) => alwaysHolds(end, '!=', last)));
  return [...stated, ...reached].find((last) => ends.every((end) => alwaysHolds(end, '<=', last)));
}

function graphTraits(draft: Draft, loop: Loop, sightings: readonly Sighting[]): Trait[] {
  const [from, to, ...extras] = draft.slotsIn(loop);
  const count = sizeOf(loop);
  if (
    !count ||
    !from?.number ||
    !to?.number ||
    from.key !== undefined ||
    [to, ...extras].some(({ isList }) => isList)
  ) {
    return [];
  }
  const first = from.number.hasLeast
    ? from.number.least
    : min(1n, min(seenBounds(from.number).low, seenBounds(to.number).low));
  const last =
    first >= 0n && !from.number.places && !to.number.places && lastVertex(draft, [from, to], first, count);
  if (!last) return [];
  const all = (traits: Partial<GraphTraits>): boolean =>
    groupsOf(sightings).every((edges) => keeps(edges, last, first, traits));
  for (const field of draft.fields.filter(({ id }) => variablesUsed(last).includes(id))) makeCount(field);
  const isDirected = !all({ simple: true });
  draft.graphs.set(loop.id, { first, last, isDirected });
  // Pairs that are in order and leave vertices apart are more likely ranges.
  const areRanges = alwaysHolds(to.number, '>=', variable(from.id)) && !all({ connected: true });
  const isTree = areEqual(count, shifted(last, -first)) && all({ connected: true });
  const traits: [boolean, Trait['kind'], number][] = [
    [isTree, 'tree', GRAPH_CHANCE.tree],
    [all({ simple: true, directed: isDirected }), 'simple', areRanges ? 1 : GRAPH_CHANCE.other],
    [
      all({ connected: true }),
      'connected',
      all({ simple: true, directed: isDirected }) ? GRAPH_CHANCE.other : 1,
    ],
    [all({ acyclic: true, directed: true }), 'acyclic', 1],
    [true, 'directed', 1],
  ];
  return traits.flatMap(([holds, kind, chance]) => (holds ? { kind, owner: String(loop.id), chance } : []));
}

/** The rows of a grid, as lists of words. */
export function gridsOf(slot: Slot): string[][][] {
  if (!slot.isList) return groupsOf(slot.cells).map((rows) => rows.map(({ word }) => Array.from(word)));
  const rows = new Set(slot.cells.map(({ group }) => group as Sighting));
  return groupsOf([...rows]).map((grid) => grid.map(({ words }) => [...words]));
}

function gridTraits(loop: Loop, slot: Slot): Trait[] {
  const [count, width] = [sizeOf(loop), slot.isList ? sizeOf(slot.row) : slot.lengthBy];
  if (!count || !width || (slot.number && !slot.isList)) return [];
  const grids = gridsOf(slot);
  const traits: Trait[] = [];
  const isMirrored = (grid: string[][]): boolean =>
    grid.every((row, y) => row.every((cell, x) => cell === grid[x]?.[y]));
  if (areEqual(count, width) && grids.every(isMirrored)) {
    const pairs = grids.reduce((sum, { length }) => sum + (length * (length - 1)) / 2, 0);
    traits.push({ kind: 'symmetric', owner: String(loop.id), chance: Math.max(0.7 ** pairs, 1e-5) });
  }
  const cells = grids.map((grid) => grid.flat());
  if (slot.isList && cells.every(allDiffer)) {
    traits.push({ kind: 'cells distinct', owner: slot.id, chance: HABIT.distinct ** cells.length });
  }
  // Where a grid has many kinds of letter, some come once by chance.
  const letters =
    slot.isList || slot.loops.length > 1 || (width.kind === 'number' && count.kind !== 'number')
      ? []
      : [...new Set(cells.flat())];
  for (const letter of letters.length <= MOST_GRID_LETTERS ? letters : []) {
    const isLone = cells.every((all) => all.filter((cell) => cell === letter).length === 1);
    if (isLone) {
      traits.push({ kind: 'once', owner: letter, chance: (letters.length > 2 ? 0.05 : 0.3) ** cells.length });
    }
  }
  return traits;
}

function loopTraits(draft: Draft, loop: Loop): Trait[] {
  const [row, otherRow] = loop.body;
  const [slot, otherSlot] = draft.slotsIn(loop);
  if (row?.kind !== 'row' || otherRow || row.isCommand || !slot) return [];
  const sightings = draft.survey.sightings.get(row.id) ?? [];
  const rounds = groupsOf(sightings).map((group) => group.map(({ words }) => words.join(' ')));
  const isColumn = !otherSlot && slot.number && !slot.isList;
  const distinct: Trait[] =
    !isColumn && rounds.every(allDiffer)
      ? [{ kind: 'distinct', owner: String(loop.id), chance: otherSlot ? 0.5 : 1 }]
      : [];
  return [...distinct, ...(otherSlot ? graphTraits(draft, loop, sightings) : gridTraits(loop, slot))];
}

export function findTraits(draft: Draft): void {
  const { slots, traits } = draft;
  for (const [at, slot] of slots.entries()) {
    const { number, loops, isList, key, cells } = slot;
    const isColumn = loops.at(-1)?.body.length === 1 && key === undefined && number?.role !== 'count';
    if (number && (isList || isColumn)) traits.push(...listTraits(slot));
    const hasDistinctLetters = !number && !isColumn && cells.every(({ word }) => allDiffer(Array.from(word)));
    if (hasDistinctLetters) traits.push({ kind: 'distinct', owner: slot.id, chance: 1 });
    const before = slots[at - 1];
    const isPair =
      loops.length > 0 &&
      before?.row === slot.row &&
      isVisibleFrom(before, slot) &&
      !isList &&
      !number?.places;
    if (number && isPair && before.number) traits.push(...pairTraits(number, before.number));
  }
  for (const { part } of flatten(draft.parts)) {
    if (part.kind === 'loop') traits.push(...loopTraits(draft, part));
  }
}
