import type { Format } from '../../model/format.ts';
import { readInput } from '../read-input.ts';
import { FormatError } from '../tokens.ts';
import { Describer } from './describer.ts';
import type { Draft } from './draft.ts';
import type { Field } from './field.ts';
import { findSkeleton } from './find-skeleton.ts';
import { cursorAt, Survey } from './skeleton.ts';

const MOST_GRID_LETTERS = 7;

/** The letters of a grid that every input has once. Where it has many kinds, that would be chance. */
function loneLetters({ statements }: Format, inputs: readonly string[]): string[] {
  const rows = statements.flatMap((node) => (node.kind === 'repeat' ? node.body : []));
  const alphabets = rows.flatMap((row) => {
    const [item, other] = row.kind === 'line' ? row.items : [];
    return item?.kind === 'chars' && !other && item.alphabet.length <= MOST_GRID_LETTERS ? item.alphabet : [];
  });
  return alphabets.filter((letter) => inputs.every((input) => input.split(letter).length === 2));
}

/** The simplest draft that reads every input, if one is found. */
export function draftFrom(inputs: readonly string[]): Draft | undefined {
  const cursors = inputs.map(cursorAt);
  const skeleton = inputs.some((input) => input.trim() !== '') ? findSkeleton(cursors) : undefined;
  if (!skeleton) return undefined;
  const survey = new Survey();
  for (const cursor of cursors) survey.run(skeleton, cursor);
  const describe = (knownCounts: readonly Field[]): Draft => {
    const describer = new Describer(survey);
    for (const { id } of knownCounts) describer.counts.add(id);
    describer.findCounts(skeleton);
    return Object.assign(describer.draft, { statements: describer.block(skeleton) });
  };
  // That a number counts vertices shows only at its edges, and the values before those may be vertices too.
  const draft = describe(describe([]).fields.filter(({ role }) => role === 'count'));
  if (!readsAll(draft, inputs)) return undefined;
  for (const letter of loneLetters(draft.toFormat(), inputs)) {
    draft.lone.set(letter, draft.trait('once', true));
  }
  if (!readsAll(draft, inputs)) draft.lone.clear();
  return draft;
}

export function readsAll(draft: Draft, inputs: readonly string[]): boolean {
  try {
    const format = draft.toFormat();
    return inputs.every((input) => typeof readInput(format, input) === 'string');
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}
