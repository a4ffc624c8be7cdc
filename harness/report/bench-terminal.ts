import { quantile } from 'simple-statistics';
import { type BenchResult, type BenchSolution, ranking } from '../model/bench-result.ts';
import { type CasePreview, nameWithLanguage } from '../model/run-result.ts';
import { formatMemory } from '../util/units.ts';
import { describeColumns, describeMethod, describeRatio, preciseTime } from './bench-words.ts';
import { renderDetail, verdictWithReason } from './detail.ts';
import { renderGrowth } from './growth-terminal.ts';
import { paragraphs, type Screen } from './screen.ts';
import { table } from './table.ts';
import { cutName, escapeLine, padStart, wrap } from './text.ts';

const BINS = 26;
const BARS = ' ▁▂▃▄▅▆▇█';

/** Values beyond the range count in its last bin. */
function histogram(values: readonly number[], least: number, most: number): string {
  const counts = Array<number>(BINS).fill(0);
  for (const value of values) {
    const bin = Math.min(BINS - 1, Math.floor(((value - least) / (most - least || 1)) * BINS));
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  const tallest = Math.max(...counts);
  return counts.map((count) => BARS[Math.ceil((count / tallest) * (BARS.length - 1))]).join('');
}

function timings(result: BenchResult, { colours, width }: Screen): string[] {
  const ranked = ranking(result);
  if (ranked.length === 0) return [];
  const least = Math.min(...ranked.map(({ roundsMs }) => quantile(roundsMs, 0)));
  const most = Math.max(...ranked.map(({ roundsMs }) => quantile(roundsMs, 0.98)));
  const axis = preciseTime(least) + padStart(preciseTime(most), BINS - preciseTime(least).length);
  const room = Math.max(12, width - BINS - 30);
  return table(
    [
      [...['variant', 'time', 'own', 'memory'].map(colours.bold), colours.dim(axis)],
      ...ranked.map(({ timeMs, ownMs, memoryKb, roundsMs, ...solution }) => [
        cutName(nameWithLanguage(solution), room),
        preciseTime(timeMs),
        preciseTime(ownMs),
        formatMemory(memoryKb),
        colours.cyan(histogram(roundsMs, least, most)),
      ]),
      ...result.baselines.map(({ language, timeMs }) =>
        [cutName(`(empty ${language})`, room), preciseTime(timeMs)].map(colours.dim),
      ),
    ],
    'lrrr',
  );
}

export function renderUnranked(
  { name, failure }: Pick<BenchSolution, 'name' | 'failure'>,
  previews: readonly CasePreview[],
  screen: Screen,
): string[] {
  if (!failure) return [];
  const { red, bold } = screen.colours;
  const place = failure.name && ` on ${bold(escapeLine(failure.name))}`;
  const preview = previews.find((candidate) => candidate.name === failure.name);
  return [
    `${red('✗')} ${bold(escapeLine(name))} is not ranked: ${verdictWithReason(failure)}${place}`,
    ...renderDetail(failure.detail ?? {}, preview, screen),
  ];
}

export function renderBench(result: BenchResult, screen: Screen): string {
  const { width, colours } = screen;
  const bold = (name: string): string => colours.bold(escapeLine(name));
  return paragraphs([
    wrap(`${bold(result.problem)}: ${describeMethod(result, escapeLine)}`, width),
    ...result.solutions.map((solution) => renderUnranked(solution, result.previews, screen)),
    timings(result, screen),
    result.growth ? renderGrowth(result.growth, screen) : [],
    result.comparisons.flatMap((ratio) => wrap(describeRatio(ratio, bold), width)),
    ranking(result).length > 0 ? wrap(describeColumns(result), width).map(colours.dim) : [],
  ]);
}
