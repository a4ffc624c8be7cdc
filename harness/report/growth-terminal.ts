import type { Curve } from '../model/bench-result.ts';
import { describeExponent, preciseTime } from './bench-words.ts';
import type { Screen } from './screen.ts';
import { table } from './table.ts';
import { cutName, padStart } from './text.ts';

const HEIGHT = 12;
const AXIS_WIDTH = 10;

function markOf(index: number): string {
  return String.fromCharCode(97 + (index % 26));
}

/** Where a value lies between the least and the most of some values, on a logarithmic scale with `steps` places. */
function logScale(values: readonly number[], steps: number): (value: number) => number {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => Math.round((Math.log(value / least) / (Math.log(most / least) || 1)) * (steps - 1));
}

/** Own time against size, both logarithmic, so that an exponent is a slope. Each variant is a letter. */
export function renderGrowth(curves: readonly Curve[], { width, colours }: Screen): string[] {
  const points = curves.flatMap((curve, index) =>
    curve.points.filter(({ ownMs }) => ownMs > 0).map((point) => ({ ...point, index })),
  );
  const legend = table(
    curves.map((curve, index) => [
      colours.cyan(markOf(index)),
      cutName(curve.name, 28),
      describeExponent(curve),
    ]),
  );
  if (points.length === 0) return legend;

  const columns = Math.min(width, 80) - AXIS_WIDTH - 10;
  const times = points.map(({ ownMs }) => ownMs);
  const [columnOf, rowOf] = [
    logScale(
      points.map(({ size }) => size),
      columns,
    ),
    logScale(times, HEIGHT),
  ];
  const grid = Array.from({ length: HEIGHT }, () => Array<string>(columns).fill(' '));
  for (const { size, ownMs, index } of points) {
    const row = grid[HEIGHT - 1 - rowOf(ownMs)] ?? [];
    let column = columnOf(size);
    while ((row[column] ?? ' ') !== ' ') column++;
    row[column] = markOf(index);
  }

  const ticks = new Map([
    [0, Math.max(...times)],
    [HEIGHT - 1, Math.min(...times)],
  ]);
  const sizes = [...new Set(points.map(({ size }) => size))].sort((a, b) => a - b);
  const labels = sizes.reduce(
    (line, size) => (line.length > columnOf(size) ? line : `${line.padEnd(columnOf(size))}${size} `),
    '',
  );
  return [
    colours.bold('own time by size, on log scales'),
    ...grid.map(
      (row, at) =>
        `${padStart(ticks.has(at) ? preciseTime(ticks.get(at) ?? null) : '', AXIS_WIDTH)} │${colours.cyan(row.join('').trimEnd())}`,
    ),
    `${' '.repeat(AXIS_WIDTH)} └${'─'.repeat(columns + 3)}`,
    `${' '.repeat(AXIS_WIDTH + 2)}${labels.trimEnd()}`,
    '',
    ...legend,
  ];
}
