import { type CaseResult, longestRow, timeOf } from '../../model/run-result.ts';
import { isPass } from '../../model/verdict.ts';
import { getOrAdd } from '../../util/memoize.ts';
import { formatMemory, formatTime } from '../../util/units.ts';
import { MARKS, type MatrixBlock, type ReportField } from '../blocks.ts';
import { toneOf } from '../fields.ts';
import { fieldsInHtml } from './fields.ts';
import { type Markup, markup } from './markup.ts';
import type { Texts } from './texts.ts';

/** With more cases than this, a matrix that has failures opens on them alone. */
const MANY_CASES = 40;

function cell(result: CaseResult | undefined): Markup {
  if (!result) return markup`<td></td>`;
  const { verdict, reason, wallMs, memoryKb } = result;
  const usage =
    wallMs !== null && markup` <small>${formatTime(timeOf(result))}, ${formatMemory(memoryKb)}</small>`;
  const why = reason && markup` <span class="why">(${reason})</span>`;
  return markup`<td><button class="${toneOf(verdict)}">${MARKS[toneOf(verdict)]} ${verdict}${why}${usage}</button></td>`;
}

export function matrixInHtml({ solutions }: MatrixBlock, id: string): Markup {
  const cases = longestRow(solutions);
  const hasFailures = solutions.some((solution) => solution.cases.some(({ verdict }) => !isPass(verdict)));
  const filter =
    hasFailures &&
    markup`<label><input type="checkbox" class="only-failures" ${cases.length > MANY_CASES && 'checked'}> failures only</label>`;
  return markup`<div class="cases"><h3>Cases <small>Open one with a click, or with the arrow keys and Enter.</small></h3>${filter}
    <table class="matrix" id="${id}">
      <thead><tr><th>Case</th>${solutions.map(({ name }) => markup`<th>${name}</th>`)}</tr></thead>
      <tbody>${cases.map(({ name }, row) => markup`<tr><th scope="row">${name}</th>${solutions.map((solution) => cell(solution.cases[row]))}</tr>`)}</tbody>
    </table></div>`;
}

/**
 * What the cells open, as templates. Rows that decide a verdict always have theirs. The others are added, the most
 * telling first, while they fit in `room` bytes, and pictures may take only half of that.
 */
export function templatesOf(
  matrices: ReadonlyMap<MatrixBlock, string>,
  texts: Texts,
  room: number,
): Markup[] {
  const rows = [...matrices]
    .flatMap(([matrix, id]) =>
      matrix.telling.map((row, rank) => ({ matrix, id: `${id}-${row}`, row, rank: rank - matrix.deciding })),
    )
    .sort((a, b) => a.rank - b.rank);
  const templates: Markup[] = [];
  const firstIds = new Map<string, string>();
  let [bytes, pictureBytes] = [0, 0];
  const add = (id: string, fields: readonly ReportField[]): number => {
    const content = fieldsInHtml(fields, texts);
    const first = getOrAdd(firstIds, content.text, () => id);
    const template =
      first === id
        ? markup`<template id="${id}">${content}</template>`
        : markup`<template id="${id}" data-as="${first}"></template>`;
    if (fields.length === 0) return 0;
    templates.push(template);
    return Buffer.byteLength(template.text);
  };

  for (const { matrix, id, row, rank } of rows) {
    if (rank >= 0 && bytes + pictureBytes + texts.bytes > room) break;
    const fields = matrix.caseFields(row);
    bytes += add(
      id,
      fields.filter(({ kind }) => kind !== 'picture'),
    );
    if (rank < 0 || pictureBytes < room / 2) {
      pictureBytes += add(
        `${id}-pictures`,
        fields.filter(({ kind }) => kind === 'picture'),
      );
    }
    for (const column of matrix.solutions.keys()) {
      bytes += add(`${id}-${column}`, matrix.runFields(row, column));
    }
  }
  return templates;
}
