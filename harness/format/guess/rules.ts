/** Applies a statement's facts that are no bounds: counts, sums, multiples and traits. Each gives whether it could. */
import type { Expression } from '../../model/format.ts';
import { hull } from '../bounds.ts';
import { constant, variable, variablesUsed } from '../expression.ts';
import type { Fact } from '../statement/facts.ts';
import type { Draft, Trait } from './draft.ts';
import { flatten, isVisibleFrom, sizeOf, type Slot } from './slots.ts';
import { areEqual, constantOf, expressionOf, numbersIn, slotsNamed } from './terms.ts';
import { bound } from './comparisons.ts';

interface Size {
  of: Fact<'count'>['of'][];
  size: Expression;
}

/** All that the draft counts, in the order of the input. The rounds of a loop may be called lines, or things. */
function sizesIn(draft: Draft): Size[] {
  return flatten(draft.parts).flatMap(({ part }): Size[] => {
    const lengths = part.kind === 'row' ? draft.slotsIn(part).flatMap(({ lengthBy }) => lengthBy ?? []) : [];
    const of: Size['of'] = part.kind === 'loop' ? ['lines', 'items'] : ['items'];
    return [sizeOf(part) ?? [], lengths].flat().map((size) => ({ of, size }));
  });
}

/** The counts that the draft has, and a score that is higher if it has them exactly and in the statement's order, and no other loop. */
export function matchCounts(draft: Draft, facts: readonly Fact[]): { matched: Set<Fact>; score: number } {
  const sizes = sizesIn(draft);
  const matched = new Set<Fact>();
  const mentioned = new Set<Expression>();
  /** The most that can be matched in order among the first so many sizes. */
  let inOrder = [0, ...sizes.map(() => 0)];
  for (const fact of facts.filter((one) => one.kind === 'count')) {
    const stated =
      fact.sentence.section === 'story' ? undefined : expressionOf(fact.term, numbersIn(draft.slots));
    if (!stated) continue;
    const before = inOrder;
    inOrder = [0];
    for (const [at, { of, size }] of sizes.entries()) {
      const isExact = areEqual(size, stated);
      const isAlike =
        isExact || (stated.kind !== 'number' && variablesUsed(size).join() === variablesUsed(stated).join());
      const isMatch = isAlike && of.includes(fact.of);
      if (isMatch) matched.add(fact);
      if (isMatch) mentioned.add(size);
      const gain = isMatch ? Number(isExact) + (of[0] === fact.of ? 1 : 0.5) : 0;
      inOrder.push(Math.max(inOrder[at] ?? 0, before[at + 1] ?? 0, (before[at] ?? 0) + gain));
    }
  }
  const strange = sizes.filter(
    ({ of, size }) => of.includes('lines') && !mentioned.has(size) && matched.size > 0,
  );
  return { matched, score: (inOrder.at(-1) ?? 0) - strange.length };
}

export function applySum(draft: Draft, { term, high, sentence }: Fact<'sum'>): boolean {
  const most = expressionOf(
    high,
    numbersIn(draft.slots.filter(({ loops, isList }) => loops.length === 0 && !isList)),
  );
  const strings = draft.slots.filter(({ number, loops }) => !number && loops.length > 0);
  const added = term === undefined ? undefined : expressionOf(term, numbersIn(draft.slots));
  const named = added
    ? draft.slots.filter((slot) => variablesUsed(added).includes((slot.number ?? slot.length).id))
    : [];
  if (!most) return false;

  // The sum of rows times columns is the number of cells.
  const isProduct = added?.kind === 'operation' && added.operator === '*' && named.length === 2;
  const grid = isProduct
    ? draft.slots.find(
        (slot) =>
          (slot.loops.length > 1 && (slot.isList || slot.lengthBy)) ||
          (slot.isList && areEqual(sizeOf(slot.row) ?? constant(0), added)),
      )
    : undefined;
  const slots = grid
    ? [grid]
    : added?.kind === 'name'
      ? named
      : added
        ? []
        : strings.filter(({ name }) => !term || slotsNamed(strings, term).some((one) => one.name === name));
  for (const slot of slots) {
    const field = slot.number ?? slot.length;
    if (draft.totals.some((total) => total.field === field)) continue;
    draft.totals.push({ field, tally: slot === grid && slot.isList ? 'count' : 'sum', most });
    draft.credit(slot, sentence);
  }
  // No one of them can be more than their sum.
  for (const slot of grid ? named : slots) {
    const field = slot.number ?? slot.length;
    if (!field.isSure.high) bound(field, 'high', most);
  }
  return slots.length > 0;
}

export function applyMultiple(draft: Draft, { names, of, remainder, sentence }: Fact<'multiple'>): boolean {
  const slots = names.flatMap((name) => slotsNamed(draft.slots, name));
  const divisor = constantOf(of);
  const keeps = ({ number, key }: Slot): boolean =>
    key === undefined &&
    !!divisor &&
    !!number?.seen.every(({ value }) => value % divisor === BigInt(remainder));
  if (!divisor || slots.length === 0 || !slots.every(keeps)) return false;
  for (const slot of slots) {
    draft.conditions.push({
      after: slot,
      words: [variable(slot.id), '%', constant(divisor), remainder ? '!= 0' : '== 0'],
    });
    draft.credit(slot, sentence);
  }
  return true;
}

export function applyChoice(draft: Draft, { names, values, sentence }: Fact<'choice'>): boolean {
  const slots = names.flatMap((name) => slotsNamed(draft.slots, name));
  const { low, high } = hull(values);
  const keeps = ({ number }: Slot): boolean => !!number?.seen.every(({ value }) => values.includes(value));
  if (slots.length === 0 || !slots.every(keeps) || sentence.section === 'story') return false;
  for (const slot of slots) {
    if (slot.number) bound(slot.number, 'low', constant(low));
    if (slot.number) bound(slot.number, 'high', constant(high));
    const words = values.flatMap((value) => ['or', variable(slot.id), `== ${value}`]).slice(1);
    if (high - low >= values.length) draft.conditions.push({ after: slot, words });
    draft.credit(slot, sentence);
  }
  return true;
}

/** Single numbers of one line, or of none, that all differ. */
function keepApart(draft: Draft, slots: readonly Slot[]): boolean {
  const pairs = slots.flatMap((later, at) => slots.slice(0, at).map((first) => ({ first, later })));
  const differ = ({ first, later }: (typeof pairs)[number]): boolean =>
    isVisibleFrom(first, later) &&
    !later.isList &&
    later.key === undefined &&
    !!later.number?.seen.every(({ value, values }) => value !== values.get(first.id));
  if (pairs.length === 0 || !pairs.every(differ)) return false;
  for (const { first, later } of pairs) {
    draft.conditions.push({ after: later, words: [variable(first.id), '!=', variable(later.id)] });
  }
  return true;
}

/**
 * A sentence seldom says in so many words what its trait is of. Keeping one too many leaves the inputs legal, so all that
 * the samples allow are kept, or those of the slots that it names.
 */
export function applyTrait(draft: Draft, { trait: kind, names, sentence }: Fact<'trait'>): boolean {
  const named = [...new Set(names.flatMap((name) => slotsNamed(draft.slots, name)))].sort(
    (a, b) => draft.slots.indexOf(a) - draft.slots.indexOf(b),
  );
  const many = named.filter(
    ({ isList, loops, number }) =>
      (isList || loops.at(-1)?.body.length === 1 || !number) && number?.role !== 'count',
  );
  const singles = named.filter((slot) => !many.includes(slot) && slot.number?.role !== 'count');
  const ownersOf = ({ id, isList, loops, row, number }: Slot): string[] => {
    const isOfRows = !isList && (row.width > 1 || !number) && loops.at(-1)?.body.length === 1;
    const isOwn = many.filter((one) => one.row === row).length === 1 && number;
    return [isOfRows && !isOwn ? String(loops.at(-1)?.id) : id];
  };
  if (kind === 'same length') return draft.slots.some(({ isLengthStated }) => isLengthStated);
  const isOfSlots = kind === 'distinct' || kind === 'sorted' || kind === 'descending';
  if (kind === 'distinct' && many.length === 0 && sentence.section !== 'story' && keepApart(draft, singles)) {
    return true;
  }
  const candidates =
    many.length > 0
      ? many
      : draft.slots.filter(({ isList, loops, number }) => isList || loops.length > 0 || !number);
  const owners = candidates.flatMap((slot) => (kind === 'distinct' ? ownersOf(slot) : slot.id));
  const isMeant = (trait: Trait): boolean =>
    (trait.kind === kind ||
      (trait.kind === 'cells distinct' && kind === 'distinct' && !/permutation|순열/.test(sentence.text))) &&
    (!isOfSlots || owners.includes(trait.owner));
  // The story has these words for much else, so there the samples must bear them out by more than chance.
  const isBorneOut = ({ chance }: Trait): boolean =>
    sentence.section !== 'story' ||
    !isOfSlots ||
    chance < 0.03 ||
    (many.length > 0 && /permutation|순열|guarantee|보장/.test(sentence.text));
  const traits = draft.traits.filter((trait) => isMeant(trait) && isBorneOut(trait));
  for (const trait of traits) {
    trait.isOn = true;
    const slot = draft.slots.find(
      ({ id, loops }) => id === trait.owner || String(loops.at(-1)?.id) === trait.owner,
    );
    if (slot && kind !== 'directed') draft.credit(slot, sentence);
  }
  return traits.length > 0;
}
