import type { StressResult } from '../../model/stress-result.ts';
import { verdictWithReason } from '../detail.ts';
import { describeCautions, describeOrigin, describeSearch } from '../stress-terminal.ts';
import { markup } from './markup.ts';
import { htmlTable, page } from './page.ts';
import { casePanel, detailPanel } from './panels.ts';

export function stressPage(result: StressResult): string {
  const { problem, ok, solutions, reference, warnings, counterexample: found } = result;
  const text = found
    ? `${found.isReference ? 'The reference ' : ''}${found.solution} gets ${verdictWithReason(found)}.`
    : ['No failure found.', ...warnings].join(' ');
  const rows = solutions.map(({ name, isolated }) => [
    markup`${name} ${name === reference && markup`<small>reference</small>`}`,
    name === found?.solution ? markup`<b class="fail">✗ ${found.verdict}</b>` : 'no failure seen',
    isolated === null ? 'a warm runtime' : `real processes: ${isolated}`,
  ]);
  return page(`judge stress ${problem}`, { ok, text }, [
    markup`<p>${describeSearch(result)}</p>${htmlTable(['Variant', 'Result', 'Ran in'], rows)}`,
    markup`${describeCautions(result).map((caution) => markup`<p>${caution}</p>`)}`,
    result.guessedFormat !== null && markup`<h2>The guessed format</h2><pre>${result.guessedFormat}</pre>`,
    found?.original !== undefined && markup`<h2>The original input</h2><pre>${found.original}</pre>`,
    found &&
      markup`<h2>Counterexample <small>${describeOrigin(found)}</small></h2>${casePanel(found.preview)}${detailPanel(found.detail)}`,
  ]);
}
