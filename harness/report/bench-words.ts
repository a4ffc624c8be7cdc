import type { BenchResult, Curve, Ratio } from '../model/bench-result.ts';
import { plural } from '../util/units.ts';

export function preciseTime(ms: number | null): string {
  if (ms === null) return '?';
  return ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 10 ? 2 : 1)} ms`;
}

function percent(ratio: number): string {
  const share = (ratio - 1) * 100;
  return `${share.toFixed(share < 10 ? 1 : 0)}%`;
}

/** One comparison as a sentence. `spell` makes a name fit for its medium. */
export function describeRatio(
  { a, b, ratio, low, high, faster, regression }: Ratio,
  spell: (name: string) => string,
): string {
  if (ratio === null || low === null || high === null) {
    return `${spell(a)} and ${spell(b)}: too few rounds to tell.`;
  }
  if (faster === null) {
    return `Cannot tell ${spell(a)} from ${spell(b)}: a difference of up to ${percent(Math.max(high, 1 / low))} could be hiding.`;
  }
  const figures = faster === b ? [ratio, low, high] : [1 / ratio, 1 / high, 1 / low];
  const [times, least, most] = figures.map((figure) => figure.toFixed((figures[1] ?? 0) < 1.01 ? 3 : 2));
  const sentence = `${spell(faster)} is ${times} x as fast as ${spell(faster === a ? b : a)} (${least} to ${most}).`;
  return regression ? `Regression: ${sentence}` : sentence;
}

export function describeExponent({ exponent, low, high }: Curve): string {
  if (exponent === null || low === null || high === null) return 'too quick to fit';
  return `grows as size^${exponent.toFixed(2)} (95% interval ${low.toFixed(2)} to ${high.toFixed(2)})`;
}

export function describeMethod(
  { rounds, cases, clock, growth }: BenchResult,
  spell: (name: string) => string,
): string {
  const listed = cases.length > 5 ? plural(cases.length, 'case') : cases.map(spell).join(', ');
  const names = growth ? `sizes ${cases[0]} to ${cases.at(-1)}` : listed;
  return `${plural(rounds, 'round')} of ${clock === 'cpu' ? 'CPU' : 'wall'} time on ${names}.`;
}

export function describeColumns({ confidence }: BenchResult): string {
  return (
    'Time is the median on the slowest case, as the judge would show it, and own is what it adds to an empty program. ' +
    `Ratios are of whole times, and their intervals hold together with ${confidence * 100}% confidence.`
  );
}
