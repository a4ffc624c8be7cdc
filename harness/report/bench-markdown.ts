import { type BenchResult, ranking } from '../model/bench-result.ts';
import { formatMemory } from '../model/units.ts';
import { describeColumns, describeMethod, describeRatio, preciseTime } from './bench-words.ts';
import { paragraphs } from './screen.ts';
import { escapeLine } from './text.ts';

export function escapeMarkdown(text: string): string {
  return escapeLine(text).replaceAll(/[\\`*_[\]<>|&~$]/g, '\\$&');
}

export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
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
      ...result.solutions.flatMap(({ name, failure }) =>
        failure ? `- ${escapeMarkdown(name)} is not ranked: ${failure.verdict}.` : [],
      ),
    ],
    [describeMethod(result, escapeMarkdown), describeColumns(result)],
  ]);
}
