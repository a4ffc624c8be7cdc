import type { CasePreview, Detail, DiffLine } from '../../model/run-result.ts';
import { showWhitespace } from '../text.ts';
import { type Content, type Markup, markup } from './markup.ts';
import { pictureSvg } from './picture-svg.ts';

const DIFF_STYLES = { same: [' ', 'muted'], expected: ['-', 'pass'], actual: ['+', 'fail'] } as const;

/** A parser drops a newline that follows `<pre>`, so one is put there to spare the text's own. */
export function textBlock(title: string, text: string | undefined): Content {
  return (
    text !== undefined &&
    markup`<h3>${title}</h3><pre>${'\n'}${text || markup`<i class="muted">nothing</i>`}</pre>`
  );
}

function diffBlock(diff: readonly DiffLine[]): Markup {
  const lines = diff.map(({ kind, line, text }) => {
    const [sign, style] = DIFF_STYLES[kind];
    return markup`<span class="${style}">${sign} ${String(line).padStart(3)}  ${showWhitespace(text)}</span>`;
  });
  return markup`<h3>Diff: - expected, + actual</h3><pre>${lines}</pre>`;
}

export function detailPanel({ diff, output, message, stderr, location, hint, transcript }: Detail): Markup {
  return markup`${[
    diff?.length ? diffBlock(diff) : textBlock('Output', output),
    textBlock('Transcript', transcript),
    textBlock('Message', message),
    textBlock('Stderr', stderr),
    location && textBlock(`${location.path}:${location.line}`, location.text),
    hint && markup`<p>${hint}</p>`,
  ]}`;
}

export function casePanel({ input, expected, pictures = [] }: CasePreview): Markup {
  const drawn = pictures.length > 0 && markup`<div><h3>Picture</h3>${pictures.map(pictureSvg)}</div>`;
  return markup`<div class="columns"><div>${textBlock('Input', input)}${textBlock('Expected', expected)}</div>${drawn}</div>`;
}
