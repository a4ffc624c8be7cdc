import jStat from 'jstat';
import { mean, numericSort, sampleStandardDeviation } from 'simple-statistics';

const TRIM = 0.2;

export interface Interval {
  estimate: number;
  low: number;
  high: number;
}

export function studentInterval(
  estimate: number,
  standardError: number,
  degreesOfFreedom: number,
  confidence: number,
): Interval {
  const margin = standardError * jStat.studentt.inv((1 + confidence) / 2, degreesOfFreedom);
  return { estimate, low: estimate - margin, high: estimate + margin };
}

/**
 * The mean of the middle 60%, so that a burst of noise cannot move it. The standard error comes from the
 * Winsorized values (Tukey and McLaughlin, 1963). Takes at least two values.
 */
export function trimmedMeanInterval(values: readonly number[], confidence: number): Interval {
  const count = values.length;
  // Of a few values, the middle ones can agree by chance, which would make the interval far too narrow.
  const cut = count < 10 ? 0 : Math.floor(count * TRIM);
  const kept = numericSort([...values]).slice(cut, count - cut);
  const winsorized = [...Array(cut).fill(kept[0]), ...kept, ...Array(cut).fill(kept.at(-1))];
  const spread =
    sampleStandardDeviation(winsorized) * Math.sqrt((count - 1) / (kept.length * (kept.length - 1)));
  return studentInterval(mean(kept), spread, kept.length - 1, confidence);
}
