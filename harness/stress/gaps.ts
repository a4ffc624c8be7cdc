/** What a search that found nothing has left untried or unsure. */
import { MOST_VALUES } from '../format/tokens.ts';
import type { Inputs } from '../inputs/inputs.ts';
import type { Problem, TestCase } from '../model/problem.ts';
import type { StressSolution } from '../model/stress-result.ts';
import { formatShare, plural } from '../util/units.ts';
import type { Hunted } from './hunt.ts';

/** The judge's machine may be slower than this one by about a third. */
const NEAR_LIMIT = { time: 0.7, memory: 0.85 };
/** Makers that give no more than this many different inputs, in this many times as many tries, repeat themselves. */
const FEW_INPUTS = { count: 50, repeats: 10 };

export interface Searched {
  problem: Problem;
  inputs: Inputs;
  cases: readonly TestCase[];
  hunted: Hunted;
  solutions: readonly StressSolution[];
}

export function answerGaps(
  { problem, hunted: { totals }, solutions }: Searched,
  needsAnswers: boolean,
): string[] {
  if (!needsAnswers) return [];
  if (!problem.reference || solutions.length === 1) {
    const cause = problem.reference ? 'The reference is the only solution' : 'There is no reference';
    return [
      `${cause}, so the answers went unchecked: only crashes and limits were tested. Name a trusted solution with --reference.`,
    ];
  }
  if (problem.comparison.mismatch === 'OK' && problem.checkers.length === 0) {
    return [
      "The problem has many right answers and no checker, so outputs that differ from the reference's went unchecked.",
    ];
  }
  if (totals.unanswered === 0) return [];
  return [
    `The answers to ${plural(totals.unanswered, 'input')} went unchecked, as they were too much for the reference ${problem.reference.name}. They tested only crashes and limits. A longer --time waits longer for it.`,
  ];
}

function whyNoFullSize({ inputs, hunted: { totals } }: Searched): string {
  if (!inputs.format) return 'nothing says how large an input can be. "judge format --save" starts a format';
  if (inputs.isCapped) return '--max-size kept them small';
  if (totals.rejectedFullSize > 0) return 'each was rejected as invalid';
  return `either that takes a longer --time, or it has over ${plural(MOST_VALUES, 'value')}`;
}

export function sizeGaps(searched: Searched): string[] {
  const { inputs, cases, hunted } = searched;
  const { storedCases, totals, unfinished } = hunted;
  const distinct = totals.digests.size;
  const rules: [applies: boolean, gap: string][] = [
    [
      storedCases < cases.length,
      `Time ran out after ${storedCases} of the ${cases.length} stored cases. "judge run" tries them all.`,
    ],
    [
      inputs.hasGuessedBounds,
      'Some bounds of the format are guessed from the samples, so larger inputs may be legal and went untried.',
    ],
    [
      totals.fullSize === 0,
      `No input ${inputs.format ? 'of' : 'known to be of'} full size ran, so time and memory may be untested: ${whyNoFullSize(searched)}.`,
    ],
    [
      totals.fullSize > 0 && unfinished !== undefined,
      `The search ended after ${unfinished?.tried} of the ${unfinished?.planned} usual worst cases. A longer one tries the rest.`,
    ],
    [
      !inputs.format &&
        distinct > 1 &&
        distinct <= FEW_INPUTS.count &&
        totals.accepted > FEW_INPUTS.repeats * distinct,
      `The generators repeat themselves: they made only ${distinct} different inputs.`,
    ],
  ];
  return rules.flatMap(([applies, gap]) => (applies ? gap : []));
}

export function nearLimits(solutions: readonly StressSolution[]): string[] {
  return solutions.flatMap(({ name, worst }) => {
    const shares = { time: worst?.timeShare ?? 0, memory: worst?.memoryShare ?? 0 };
    return (['time', 'memory'] as const)
      .filter((limit) => shares[limit] >= NEAR_LIMIT[limit] && shares[limit] <= 1)
      .map(
        (limit) =>
          `${name} took ${formatShare(shares[limit])} of its ${limit} limit, so it may fail on the judge.`,
      );
  });
}
