/** How often a letter or a number comes, as in `count("S") == 1`. condition.ts checks these. */
import { inQuotes } from '../../format/language/tokens.ts';
import { gridOf, isInteger } from '../input/layout.ts';
import type { Proposal, RuleKind } from './rule.ts';

/** Of a letter that comes once in one grid. */
const CHANCE = { loneOfTwo: 0.3, loneOfSeveral: 0.05, other: 0.9 };
/** Where there are more kinds of letter, some come once by chance. */
const MOST_KINDS = 6;
const MOST_ALIKE = 4;

export function hasFewKinds(cells: readonly string[]): boolean {
  return new Set(cells).size <= Math.min(MOST_KINDS, cells.length / 2);
}

export const tally: RuleKind = {
  topics: {
    once: {
      en: [
        'exactly (?:one|1) (?:character |letter |cell )?(?=◊)|(?<=◊ )(?:occurs|appears) exactly once|(?<=(?:contains?|and|,) )one (?=◊)',
      ],
      ko: ['(?:항상 |정확히 |단 )?(?:하나|한 개|1개)(?:(?:씩|만)만? (?:존재|등장)|만 주어)[가-힣]*'],
      hint: /exactly|only one|\bsingle (?!line|integer)|정확히|(?:하나|한 ?개|1개)(?! 이상|씩)|유일/i,
    },
    some: { hint: /at least|there (?:is|exists) an?\b|적어도|최소|(?:하나|한 ?[개번]|1개) 이상/i },
    'not all zero': { hint: /non-?zero|not all|at least one|positive|적어도|0이 아|모두 0/i },
  },

  propose(field, samples, layout) {
    const { name, node } = field;
    const isList = node.kind === 'list' && isInteger(field);
    // A count of a letter takes in every string of its block.
    const isOnlyString =
      node.kind === 'chars' && layout.fields.every((one) => one === field || one.node.kind !== 'chars');
    if (!isList && !isOnlyString) return [];
    const grids = samples.flatMap((sample) => sample.grids(field)).map((rows) => rows.flat());
    const isMap = isList && gridOf(field) !== undefined && grids.flat().every(({ length }) => length === 1);
    const isFew = isMap || hasFewKinds(grids.flat());
    const kinds = [...new Set(grids.flat())].filter(
      (word) => word !== ' ' && (isFew || (!isList && !/[a-z]/.test(word))),
    );
    const lone = (kinds.length > 2 ? CHANCE.loneOfSeveral : CHANCE.loneOfTwo) ** grids.length;
    const other = isFew ? CHANCE.other : 1;
    const proposals = kinds.flatMap((word): Proposal[] => {
      const total = isList ? `count(${name}, ${word})` : `count(${inQuotes(word)})`;
      const count = grids[0]?.filter((cell) => cell === word).length ?? 0;
      const chance = count === 1 && isFew && !isList && gridOf(field) ? lone : other;
      const exact =
        count === 1 || (count > 0 && count <= MOST_ALIKE && grids.length > 1)
          ? [{ text: `${total} == ${count}`, topic: 'once', word, chance }]
          : [];
      const some = { text: `${total} >= 1`, topic: 'some', word, chance: other };
      return [...exact, some, { text: `${total} >= 2`, chance: other }];
    });
    return isList
      ? [...proposals, { text: `count(${name}, 0) < count(${name})`, topic: 'not all zero', chance: 0.97 }]
      : proposals;
  },
};
