import { type BenchResult, type BenchSolution, ranking } from '../../model/bench-result.ts';
import { formatMemory, formatTime } from '../../util/units.ts';
import {
  describeColumns,
  describeExponent,
  describeMethod,
  describeRatio,
  preciseTime,
} from '../bench-words.ts';
import { verdictWithReason } from '../detail.ts';
import { distributionChart, growthChart, ratioChart } from './charts.ts';
import { type Content, markup } from './markup.ts';
import { htmlTable, page } from './page.ts';
import { casePanel, detailPanel } from './panels.ts';

function list(items: readonly string[]): Content {
  return markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

function unranked({ name, failure }: BenchSolution, { previews }: BenchResult): Content {
  if (!failure) return undefined;
  const preview = previews.find((candidate) => candidate.name === failure.name);
  return markup`<h2 class="fail">✗ ${name} is not ranked: ${verdictWithReason(failure)} ${failure.name && `on ${failure.name}`}</h2>
    ${detailPanel(failure.detail ?? {})}${preview && casePanel(preview)}`;
}

export function benchPage(result: BenchResult): string {
  const { problem, ok, comparisons, growth, warnings, baselines } = result;
  const rows = ranking(result).map((solution) => [
    solution.name,
    markup`${preciseTime(solution.timeMs)} <small>of ${formatTime(solution.limits.timeMs)}</small>`,
    preciseTime(solution.ownMs),
    markup`${formatMemory(solution.memoryKb)} <small>of ${formatMemory(solution.limits.memoryKb)}</small>`,
  ]);
  const empties = baselines.map(({ language, timeMs }) => [
    markup`<small>empty ${language}</small>`,
    preciseTime(timeMs),
    '',
    '',
  ]);
  return page(`judge bench ${problem}`, { ok, text: describeMethod(result, String) }, [
    rows.length > 0 &&
      markup`<h2>Times</h2>${htmlTable(['Variant', 'Time', 'Own', 'Memory'], [...rows, ...empties])}
        <p class="muted">${describeColumns(result)}</p>${distributionChart(result)}`,
    comparisons.length > 0 &&
      markup`<h2>Ratios <small>● has a winner, ○ cannot tell</small></h2>
        ${list(comparisons.map((ratio) => describeRatio(ratio, String)))}${ratioChart(result)}`,
    growth &&
      markup`<h2>Growth</h2>${list(growth.map((curve) => `${curve.name}: ${describeExponent(curve)}`))}${growthChart(growth)}`,
    result.solutions.map((solution) => unranked(solution, result)),
    warnings.length > 0 && markup`<h2>Warnings</h2>${list(warnings)}`,
  ]);
}
