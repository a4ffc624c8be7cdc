/** Holds the counts of a draft against those that a statement gives, as in "the next M lines". */
import type { Expression } from '../../../model/format.ts';
import { variablesUsed } from '../../expression.ts';
import type { Fact } from '../../statement/facts.ts';
import type { Draft } from '../draft/draft.ts';
import { flatten, sizeOf } from '../draft/slots.ts';
import { areEqual, expressionOf, numbersIn } from '../draft/terms.ts';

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

/** The counts that the draft has. It scores most by having them exactly and in the statement's order, and no other loop. */
export function matchCounts(draft: Draft, facts: readonly Fact[]): { matched: Set<Fact>; score: number } {
  const sizes = sizesIn(draft);
  const matched = new Set<Fact>();
  const mentioned = new Set<Expression>();
  // The best score of the facts so far among the first so many sizes, as in a longest common subsequence.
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
      if (isMatch) {
        matched.add(fact);
        mentioned.add(size);
      }
      const gain = isMatch ? Number(isExact) + (of[0] === fact.of ? 1 : 0.5) : 0;
      inOrder.push(Math.max(inOrder[at] ?? 0, before[at + 1] ?? 0, (before[at] ?? 0) + gain));
    }
  }
  // A list of N that goes unmentioned is common. A loop, or a list of N-1, is more likely a coincidence.
  const isOdd = ({ of, size }: Size): boolean => of.includes('lines') || size.kind === 'operation';
  const strange = matched.size > 0 ? sizes.filter((one) => isOdd(one) && !mentioned.has(one.size)) : [];
  return { matched, score: (inOrder.at(-1) ?? 0) - strange.length };
}
