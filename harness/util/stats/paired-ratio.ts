import { type Interval, trimmedMeanInterval } from './interval.ts';

/** The chance that all the intervals of one report hold their true ratios. */
export const CONFIDENCE = 0.99;
export const LEAST_ROUNDS = 5;

/**
 * The ratio of a's time to b's, where times at the same index are from the same round. Drift meets both halves of a
 * pair, so it cancels. `comparisons` is how many ratios share the confidence (Bonferroni's correction).
 */
export function pairedRatio(
  a: readonly number[],
  b: readonly number[],
  comparisons = 1,
): Interval | undefined {
  if (a.length < LEAST_ROUNDS) return undefined;
  const logs = a.map((time, round) => Math.log(time / (b[round] ?? NaN)));
  const { estimate, low, high } = trimmedMeanInterval(logs, 1 - (1 - CONFIDENCE) / comparisons);
  return { estimate: Math.exp(estimate), low: Math.exp(low), high: Math.exp(high) };
}
