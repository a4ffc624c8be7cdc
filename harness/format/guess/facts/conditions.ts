/** Applies the facts that become a `where`. Each function gives whether it could. */
import type { Expression } from '../../../model/format.ts';
import { hull } from '../../bounds.ts';
import { constant, variable, variablesUsed } from '../../expression.ts';
import type { Fact } from '../../statement/facts.ts';
import { bound } from './comparisons.ts';
import type { Draft } from '../draft/draft.ts';
import { fieldAt, sizeOf, type Slot } from '../draft/slots.ts';
import { areEqual, constantOf, expressionOf, numbersIn, slotsNamed } from '../draft/terms.ts';

/** The slots of some names, if each is a number whose values all pass a test. */
function slotsKeeping(draft: Draft, names: readonly string[], test: (value: bigint) => boolean): Slot[] {
  const slots = names.flatMap((name) => slotsNamed(draft.slots, name));
  return slots.every(({ number }) => number?.seen.every(({ value }) => test(value))) ? slots : [];
}

export function applyMultiple(draft: Draft, { names, of, remainder, sentence }: Fact<'multiple'>): boolean {
  const divisor = constantOf(of);
  if (!divisor) return false;
  const all = slotsKeeping(draft, names, (value) => (value % divisor !== 0n) === (remainder !== 0));
  const slots = all.filter(({ key }) => key === undefined);
  for (const slot of slots) {
    draft.addCondition(slot, [variable(slot.id), `% ${divisor} == ${remainder}`]);
    draft.credit(slot, sentence);
  }
  return slots.length > 0;
}

export function applyChoice(draft: Draft, { names, values, sentence }: Fact<'choice'>): boolean {
  const slots =
    sentence.section === 'story' ? [] : slotsKeeping(draft, names, (value) => values.includes(value));
  // The letters of a string are left to its alphabet.
  if (names.flatMap((name) => slotsNamed(draft.slots, name)).some(({ number }) => !number)) return true;
  const { low, high } = hull(values);
  for (const slot of slots) {
    bound(fieldAt(slot), 'low', constant(low));
    bound(fieldAt(slot), 'high', constant(high));
    const [, ...words] = values.flatMap((value) => ['or', variable(slot.id), `== ${value}`]);
    if (high - low >= values.length) draft.addCondition(slot, words);
    draft.credit(slot, sentence);
  }
  return slots.length > 0;
}

/** The sum of rows times columns is the number of cells, so this finds the slot that has those. */
function cellsOf({ slots }: Draft, product: Expression): Slot[] {
  const isGrid = ({ loops, isList, lengthBy }: Slot): boolean =>
    loops.length > 1 && (isList || lengthBy !== undefined);
  const isFlat = ({ row, isList }: Slot): boolean => isList && areEqual(sizeOf(row) ?? constant(0), product);
  return slots.filter((slot) => isGrid(slot) || isFlat(slot)).slice(0, 1);
}

export function applySum(draft: Draft, fact: Fact<'sum'>): boolean {
  const { term, isOfLengths, high, sentence } = fact;
  const most = expressionOf(high, numbersIn(draft.slots.filter(({ loops }) => loops.length === 0)));
  if (!most) return false;
  const added = term === undefined ? undefined : expressionOf(term, numbersIn(draft.slots));
  const strings = draft.slots.filter(({ number, loops }) => !number && loops.length > 0);
  const lists = draft.slots.filter(({ number, loops, isList }) => number && (isList || loops.length > 0));
  const factors = added ? draft.slots.filter((slot) => variablesUsed(added).includes(fieldAt(slot).id)) : [];
  const isProduct = added?.kind === 'operation' && added.operator === '*' && factors.length === 2;

  let slots = added?.kind === 'name' ? factors : [];
  if (isProduct) slots = cellsOf(draft, added);
  else if (term !== undefined) slots = added ? slots : slotsNamed(strings, term);
  else if (isOfLengths) slots = strings;
  else if (lists.length === 1 && sentence.section !== 'story') slots = lists;
  for (const slot of slots) {
    const field = fieldAt(slot);
    if (draft.totals.some((total) => total.field === field)) continue;
    draft.totals.push({ field, tally: isProduct && slot.isList ? 'count' : 'sum', most });
    draft.credit(slot, sentence);
  }
  // No one of them can be more than their sum.
  for (const field of (isProduct ? factors : slots).map(fieldAt)) {
    if (!field.isSure.high) bound(field, 'high', most);
  }
  return slots.length > 0;
}
