import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { isPass, type Verdict } from '../../model/verdict.ts';
import { assetPath } from '../../util/assets.ts';
import { type Content, Markup, markup } from './markup.ts';

export function verdictMark(verdict: Verdict): string {
  return `${isPass(verdict) ? '✓' : '✗'} ${verdict}`;
}

export function tone(isGood: boolean): string {
  return isGood ? 'pass' : 'fail';
}

/** The first cell of each row is its header. */
export function htmlTable(header: readonly string[], rows: readonly (readonly Content[])[]): Markup {
  return markup`<div class="scroll"><table>
    <thead><tr>${header.map((name) => markup`<th>${name}</th>`)}</tr></thead>
    <tbody>${rows.map(([first, ...rest]) => markup`<tr><th scope="row">${first}</th>${rest.map((cell) => markup`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}

/** A whole document. Its policy lets it load nothing, and run no script but its own. */
export function page(title: string, outcome: { ok: boolean; text: string }, body: Content): string {
  const [style = '', script = ''] = ['page.css', 'page-script.js'].map((name) =>
    fs.readFileSync(assetPath(name), 'utf8'),
  );
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  const themes = ['auto', 'light', 'dark'].map(
    (theme) =>
      markup`<label><input type="radio" name="theme" value="${theme}" ${theme === 'auto' && 'checked'}> ${theme}</label>`,
  );
  return markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <title>${title}</title>
      <style>${new Markup(style)}</style>
    </head>
    <body>
      <header><h1>${title}</h1><fieldset aria-label="Theme">${themes}</fieldset></header>
      <main><p class="outcome ${tone(outcome.ok)}">${outcome.ok ? '✓' : '✗'} ${outcome.text}</p>${body}</main>
      <dialog aria-labelledby="opened">
        <form method="dialog"><button>Close</button></form>
        <h2 id="opened"></h2><div id="run"></div><div id="case"></div>
      </dialog>
      <script type="module">${new Markup(script)}</script>
    </body>
    </html>`.text;
}
