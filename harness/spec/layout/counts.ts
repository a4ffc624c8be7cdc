/** Holds the counts of a sketch against those that a statement gives, as in "the next M lines". */
import type { Expression } from '../../model/format.ts';
import { variablesUsed } from '../../format/language/expression.ts';
import type { Claim, Reading } from '../text/claims.ts';
import { flatten, sizeOf, type Sketch } from './slots.ts';
import { areEqual, expressionOf, named } from './terms.ts';

interface Size {
  of: Claim<'count'>['of'][];
  size: Expression;
  /** Whether it is unlikely, unless the statement gives it. A list of N that goes unmentioned is common. */
  isOdd: boolean;
}

/** So few numbers on each line of a loop are as likely to be so many things. */
const FEW_WORDS = 4;
/** Of two sizes that a count matches, it is more likely the earlier. */
const LATENESS = 0.01;

/** All that the sketch counts, in the order of the input. The rounds of a loop may be called lines, or things. */
function sizesIn(sketch: Sketch, hasSquare: boolean): Size[] {
  const isUnnamed = (size: Expression | undefined): boolean =>
    sketch.slots.some(({ id, name }) => name === undefined && size?.kind === 'name' && size.name === id);
  return flatten(sketch.parts).flatMap(({ part, loops }): Size[] => {
    const lengths = sketch.slots.flatMap(({ row, lengthBy }) => (row === part && lengthBy) || []);
    const of: Size['of'] = part.kind === 'loop' ? ['lines', 'items'] : ['items'];
    const [width = 0, other] = new Set(
      sketch.survey.sightings.get(part.id)?.map(({ words }) => words.length),
    );
    const isLikeWords =
      !hasSquare &&
      (loops.length > 0 || isUnnamed(sizeOf(part))) &&
      other === undefined &&
      width <= FEW_WORDS &&
      lengths.length === 0;
    const isOdd = part.kind === 'loop' || isLikeWords;
    return [sizeOf(part) ?? [], lengths]
      .flat()
      .map((size) => ({ of, size, isOdd: isOdd || size.kind === 'operation' }));
  });
}

/** The counts that the sketch has. It scores most by having them exactly and in the statement's order, and no other loop. */
export function matchCounts(
  sketch: Sketch,
  { claims, sentences }: Reading,
): { matched: Set<Claim>; score: number; isBorneOut: boolean; isDecided: boolean } {
  const hasSquare = sentences.some(({ plain }) => /(§\w) ?[*x] ?\1|matrix|행렬/.test(plain));
  const sizes = sizesIn(sketch, hasSquare);
  const matched = new Set<Claim>();
  const mentioned = new Set<Expression>();
  // The best score of the claims so far among the first so many sizes, as in a longest common subsequence.
  let inOrder = [0, ...sizes.map(() => 0)];
  for (const claim of claims.filter((one) => one.kind === 'count')) {
    const stated =
      claim.sentence.section === 'story'
        ? undefined
        : expressionOf(claim.term, (name) => named(sketch.slots, name).find(({ numbers }) => numbers)?.id);
    if (!stated) continue;
    const before = inOrder;
    inOrder = [0];
    for (const [at, { of, size }] of sizes.entries()) {
      const isExact = areEqual(size, stated);
      const isAlike =
        isExact || (stated.kind !== 'number' && variablesUsed(size).join() === variablesUsed(stated).join());
      const isMatch = isAlike && of.includes(claim.of);
      if (isMatch) {
        matched.add(claim);
        mentioned.add(size);
      }
      const gain = isMatch ? Number(isExact) + (of[0] === claim.of ? 1 : 0.5) - LATENESS * at : 0;
      inOrder.push(Math.max(inOrder[at] ?? 0, before[at + 1] ?? 0, (before[at] ?? 0) + gain));
    }
  }
  // A statement that gives no count at all would still have told of one such as N+1.
  const isTelling = ({ size }: Size): boolean =>
    mentioned.size > 0 || (claims.length > 0 && size.kind === 'operation');
  const strange = sizes.filter((one) => one.isOdd && !mentioned.has(one.size) && isTelling(one));
  return {
    matched,
    score: (inOrder.at(-1) ?? 0) - strange.length,
    isBorneOut: strange.length === 0,
    isDecided: sizes.every(({ size }) => mentioned.has(size)) && mentioned.size > 0,
  };
}
