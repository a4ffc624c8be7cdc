import type { Format } from '../model/format.ts';
import { dropEdits, mergeEdits } from './drop-edits.ts';
import { applyEdit, type Edit, isSmaller, type Shape } from './edit.ts';
import { readInput } from './read-input.ts';
import { emptyStructure } from './structure.ts';
import { choiceEdits, moveEdits, valueEdits } from './value-edits.ts';

/** Candidates go to the test together, up to this many of them or of their values. */
const BATCH = { candidates: 32, atoms: 20_000 };

export interface ShrinkTest {
  /** The index of the first input that still fails, or -1. */
  firstFailing(inputs: readonly string[]): Promise<number>;
  /** Whether there is time to go on. */
  hasTime(): boolean;
}

export function shapeOf(format: Format, input: string): Shape | undefined {
  const structure = emptyStructure();
  return typeof readInput(format, input, structure) === 'string' ? { text: input, ...structure } : undefined;
}

/**
 * Greedy descent: it takes the first smaller input that still fails, until there is none. The order of the edits is
 * fixed, so the result does not depend on how the test runs them.
 */
export async function shrink(format: Format, start: Shape, test: ShrinkTest): Promise<Shape> {
  const passed = new Set<string>();
  let best = start;

  function* batches(edits: Iterable<Edit>, skipped: number): Generator<{ position: number; shape: Shape }[]> {
    let batch: { position: number; shape: Shape }[] = [];
    let position = -1;
    for (const edit of edits) {
      if (++position < skipped) continue;
      if (!test.hasTime()) return;
      const shape = applyEdit(format, best, edit);
      if (!shape || passed.has(shape.text) || !isSmaller(shape, best)) continue;
      if (batch.some((other) => other.shape.text === shape.text)) continue;
      batch.push({ position, shape });
      if (batch.length < BATCH.candidates && batch.length * best.atoms.length < BATCH.atoms) continue;
      yield batch;
      batch = [];
    }
    if (batch.length > 0) yield batch;
  }

  /** Returns the position of the edit that worked. */
  async function improve(edits: Iterable<Edit>, skipped: number): Promise<number | undefined> {
    for (const batch of batches(edits, skipped)) {
      const index = await test.firstFailing(batch.map(({ shape }) => shape.text));
      for (const { shape } of batch.slice(0, index < 0 ? undefined : index)) {
        if (shape.text.length < 4096) passed.add(shape.text);
      }
      const found = batch[index];
      if (!found) continue;
      best = found.shape;
      return found.position;
    }
    return undefined;
  }

  for (let before; before !== best && test.hasTime();) {
    before = best;
    for (const editsOf of [dropEdits, valueEdits, choiceEdits, mergeEdits, moveEdits]) {
      // Edits before the one that worked have just failed, so they wait for the next sweep. A drop that worked may
      // work again, but a small step on a large value would take for ever.
      const advance = editsOf === dropEdits || editsOf === mergeEdits ? 0 : 1;
      let position = await improve(editsOf(best), 0);
      while (position !== undefined) position = await improve(editsOf(best), position + advance);
    }
  }
  return best;
}
