import {
  type CaseResult,
  longestRow,
  nameWithLanguage,
  peak,
  type ProblemResult,
  type RunResult,
  timeOf,
} from '../../model/run-result.ts';
import { isPass } from '../../model/verdict.ts';
import { formatMemory, formatTime, plural } from '../../util/units.ts';
import { describeExpectation, describeOutcome } from '../run-terminal.ts';
import { limitChart } from './charts.ts';
import { type Markup, markup } from './markup.ts';
import { htmlTable, page, tone, verdictMark } from './page.ts';
import { casePanel, detailPanel, textBlock } from './panels.ts';

/** What the cells open is added, the most telling first, while the page stays under this size. */
const PAGE_BYTES = 4_700_000;

function cell(result: CaseResult | undefined): Markup {
  if (!result) return markup`<td></td>`;
  const { verdict, reason, wallMs, memoryKb } = result;
  const usage =
    wallMs !== null && markup` <small>${formatTime(timeOf(result))}, ${formatMemory(memoryKb)}</small>`;
  return markup`<td><button class="${tone(isPass(verdict))}">${verdictMark(verdict)}${reason && ` (${reason})`}${usage}</button></td>`;
}

function summary({ solutions, caseCount }: ProblemResult): Markup {
  const rows = solutions.map((solution) => {
    const { ok, verdict, cases, limits } = solution;
    return [
      nameWithLanguage(solution),
      markup`<b class="${tone(ok)}">${ok ? '✓' : '✗'} ${verdict}</b> <small>${describeExpectation(solution)}</small>`,
      `${cases.filter((result) => isPass(result.verdict)).length}/${caseCount}`,
      markup`${formatTime(peak(cases.map(timeOf)))} <small>of ${formatTime(limits.timeMs)}</small>`,
      markup`${formatMemory(peak(cases.map(({ memoryKb }) => memoryKb)))} <small>of ${formatMemory(limits.memoryKb)}</small>`,
    ];
  });
  return htmlTable(['Variant', 'Verdict', 'Passed', 'Time', 'Memory'], rows);
}

function section(problem: ProblemResult, index: number): Markup {
  const { id, title, solutions } = problem;
  const cases = longestRow(solutions);
  const share = (used: number | null, limit: number): number | null => used && used / limit;
  return markup`<section>
    <h2>${id} ${title} <small>${plural(cases.length, 'case')}</small></h2>
    ${summary(problem)}
    ${solutions.map(({ name, message }) => textBlock(`${name} could not be built`, message))}
    <h3>Each case against the limits: ○ passed, × failed</h3>
    <div class="columns">
      ${limitChart('% of the time limit', solutions, (result, { limits }) => share(timeOf(result), limits.timeMs))}
      ${limitChart('% of the memory limit', solutions, ({ memoryKb }, { limits }) => share(memoryKb, limits.memoryKb))}
    </div>
    <h3>Cases: open one with a click, or with the arrow keys and Enter</h3>
    <label><input type="checkbox" class="only-failures"> failures only</label>
    <div class="scroll"><table class="matrix" id="p${index}">
      <thead><tr><th>Case</th>${solutions.map(({ name }) => markup`<th>${name}</th>`)}</tr></thead>
      <tbody>${cases.map(({ name }, row) => markup`<tr><th scope="row">${name}</th>${solutions.map((solution) => cell(solution.cases[row]))}</tr>`)}</tbody>
    </table></div>
  </section>`;
}

/** A problem's previews come in order of interest. Each gives what its row opens, with pictures and without. */
function panelsOf({ solutions, previews }: ProblemResult, index: number): { full: Markup; brief: Markup }[] {
  const rows = new Map(longestRow(solutions).map(({ name }, row) => [name, row]));
  return previews.map((preview) => {
    const row = rows.get(preview.name) ?? 0;
    const runs = solutions.map(({ cases }, column) => {
      const detail = cases[row]?.detail;
      return detail && markup`<template id="p${index}-${row}-${column}">${detailPanel(detail)}</template>`;
    });
    const panels = (pictures = preview.pictures): Markup =>
      markup`<template id="p${index}-${row}">${casePanel({ ...preview, pictures })}</template>${runs}`;
    return { full: panels(), brief: panels([]) };
  });
}

/** Every row's text comes before any picture, except that pictures are sure of a tenth of the room. */
function fitPanels(problems: readonly ProblemResult[], room: number): Markup[] {
  const sizeOf = ({ text }: Markup): number => Buffer.byteLength(text);
  const byInterest = problems
    .flatMap((problem, index) => panelsOf(problem, index).map((panel, rank) => ({ ...panel, rank })))
    .sort((a, b) => a.rank - b.rank);
  let forPictures = Math.max(room / 10, room - byInterest.reduce((sum, { brief }) => sum + sizeOf(brief), 0));
  let left = room;
  return byInterest.flatMap(({ full, brief }) => {
    const panel = (forPictures -= sizeOf(full) - sizeOf(brief)) >= 0 ? full : brief;
    return (left -= sizeOf(panel)) >= 0 ? panel : [];
  });
}

export function runPage(result: RunResult): string {
  const sections = markup`${result.problems.map(section)}`;
  const panels = fitPanels(result.problems, PAGE_BYTES - Buffer.byteLength(sections.text));
  return page('judge run', { ok: result.ok, text: describeOutcome(result) }, [sections, panels]);
}
