import { type BenchResult, ranking } from '../model/bench-result.ts';
import { formatMemory } from '../util/units.ts';
import {
  describeColumns,
  describeExponent,
  describeMethod,
  describeRatio,
  preciseTime,
} from './bench-words.ts';
import { paragraphs } from './screen.ts';
import { escapeLine } from './text.ts';

function escapeMarkdown(text: string): string {
  return escapeLine(text).replaceAll(/[\\`*_[\]<>|&~$]/g, '\\$&');
}

function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const rule = header.map((_, column) => (column === 0 ? ':--' : '--:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`);
}

export function renderBenchMarkdown(result: BenchResult): string {
  const rows = ranking(result).map(({ name, timeMs, ownMs, memoryKb }) => [
    escapeMarkdown(name),
    preciseTime(timeMs),
    preciseTime(ownMs),
    formatMemory(memoryKb),
  ]);
  return paragraphs([
    markdownTable(['Variant', 'Time', 'Own', 'Memory'], rows),
    [
      ...result.comparisons.map((ratio) => `- ${describeRatio(ratio, escapeMarkdown)}`),
      ...(result.growth ?? []).map((curve) => `- ${escapeMarkdown(curve.name)}: ${describeExponent(curve)}.`),
      ...result.solutions.flatMap(({ name, failure }) =>
        failure ? `- ${escapeMarkdown(name)} is not ranked: ${failure.verdict}.` : [],
      ),
    ],
    [describeMethod(result, escapeMarkdown), describeColumns(result)],
  ]);
}
