import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { type BenchResult, type Curve, ranking } from '../../model/bench-result.ts';
import type { CaseResult, SolutionResult } from '../../model/run-result.ts';
import { isPass } from '../../model/verdict.ts';
import { cutName, widthOf } from '../text.ts';
import { Markup } from './markup.ts';

const ROW_HEIGHT = 34;
const ACCENT = 'var(--accent)';
const SERIES = [ACCENT, 'var(--fail)', 'var(--pass)', 'var(--muted)', 'var(--text)'];

function chart(ariaLabel: string, options: Plot.PlotOptions): Markup {
  const { document } = parseHTML('<html><body></body></html>');
  return new Markup(Plot.plot({ document, ariaLabel, width: 900, marginBottom: 44, ...options }).outerHTML);
}

/** The layout of a chart that has a row for each name. */
function inRows(names: readonly string[], longest = 24): Plot.PlotOptions {
  const tickFormat = (name: string): string => cutName(name, longest);
  return {
    height: 56 + ROW_HEIGHT * names.length,
    marginLeft: 20 + 7.5 * Math.max(...names.map((name) => widthOf(tickFormat(name)))),
    marginTop: 12,
    y: { domain: names, type: 'band', label: null, tickSize: 0, tickFormat },
  };
}

/** Each case's use of a limit. A failed case is a cross. */
export function limitChart(
  label: string,
  solutions: readonly SolutionResult[],
  shareOf: (result: CaseResult, solution: SolutionResult) => number | null,
): Markup {
  const marks = solutions.flatMap((solution) => {
    // Cases that would overlap are drawn once.
    const distinct = new Map<string, { name: string; percent: number; passed: boolean }>();
    for (const result of solution.cases) {
      const [share, passed] = [shareOf(result, solution), isPass(result.verdict)];
      if (share !== null) {
        distinct.set(`${Math.round(share * 300)} ${passed}`, {
          name: solution.name,
          percent: 100 * share,
          passed,
        });
      }
    }
    return [...distinct.values()];
  });
  const place = { x: 'percent', y: 'name', r: 4 };
  return chart(label, {
    ...inRows(solutions.map(({ name }) => name)),
    width: 520,
    x: {
      label,
      domain: [0, Math.max(105, ...marks.map(({ percent }) => percent))],
      grid: true,
      ticks: 5,
      labelAnchor: 'center',
      labelArrow: false,
    },
    marks: [
      Plot.ruleX([100], { strokeDasharray: '4 3' }),
      Plot.dot(
        marks.filter(({ passed }) => passed),
        { ...place, stroke: ACCENT },
      ),
      Plot.dot(
        marks.filter(({ passed }) => !passed),
        { ...place, symbol: 'times', stroke: 'var(--fail)' },
      ),
    ],
  });
}

export function distributionChart(result: BenchResult): Markup {
  const solutions = ranking(result);
  const rounds = solutions.flatMap(({ name, roundsMs }) =>
    roundsMs.slice(0, 2000).map((ms) => ({ name, ms })),
  );
  return chart('The time of each round', {
    ...inRows(solutions.map(({ name }) => name)),
    x: {
      label: 'mean time of a run in a round (ms)',
      grid: true,
      nice: true,
      labelAnchor: 'center',
      labelArrow: false,
    },
    marks: [
      Plot.boxX(rounds, { x: 'ms', y: 'name', fill: 'var(--line)', r: 0 }),
      Plot.dot(rounds, { x: 'ms', y: 'name', r: 2.5, fill: ACCENT, fillOpacity: 0.55 }),
    ],
  });
}

/** A filled dot is a comparison with a winner. */
export function ratioChart({ comparisons }: BenchResult): Markup {
  const rows = comparisons.map((comparison) => ({
    ...comparison,
    name: `${comparison.a} ÷ ${comparison.b}`,
  }));
  const place = { x: 'ratio', y: 'name', r: 5, stroke: ACCENT };
  return chart('Ratios of time, with their intervals', {
    ...inRows(
      rows.map(({ name }) => name),
      48,
    ),
    x: {
      label: 'ratio of times: left of 1, the first is faster',
      grid: true,
      inset: 20,
      labelAnchor: 'center',
      labelArrow: false,
    },
    marks: [
      Plot.ruleX([1], { strokeDasharray: '4 3' }),
      Plot.ruleY(rows, { y: 'name', x1: 'low', x2: 'high', stroke: ACCENT, strokeWidth: 2 }),
      Plot.dot(
        rows.filter(({ faster }) => faster),
        { ...place, fill: ACCENT },
      ),
      Plot.dot(
        rows.filter(({ faster }) => !faster),
        { ...place, fill: 'var(--page)' },
      ),
    ],
  });
}

export function growthChart(curves: readonly Curve[]): Markup {
  const points = curves.flatMap(({ name, points: own }) =>
    own.filter(({ ownMs }) => ownMs > 0).map((point) => ({ name, ...point })),
  );
  const place = { x: 'size', y: 'ownMs', stroke: 'name' };
  const domain = curves.map(({ name }) => name);
  return chart('Own time by size', {
    height: 380,
    marginLeft: 60,
    marginTop: 30,
    x: {
      type: 'log',
      label: 'size',
      grid: true,
      ticks: [...new Set(points.map(({ size }) => size))],
      tickFormat: 'd',
      inset: 10,
    },
    y: { type: 'log', label: 'own time (ms)', grid: true, inset: 10, tickFormat: '~g' },
    color: { domain, range: SERIES },
    symbol: { domain },
    marks: [
      Plot.line(points, place),
      Plot.dot(points, { ...place, symbol: 'name', r: 5 }),
      // The legend is drawn inside the chart, with each variant's own symbol.
      ...domain.flatMap((name, row) => [
        Plot.dot([{ name }], {
          frameAnchor: 'top-left',
          dx: 24,
          dy: 16 + 20 * row,
          stroke: 'name',
          symbol: 'name',
          r: 5,
        }),
        Plot.text([cutName(name, 40)], { frameAnchor: 'top-left', dx: 38, dy: 10 + 20 * row }),
      ]),
    ],
  });
}
