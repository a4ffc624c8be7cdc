import { type Cell, type Picture, sizeOf } from '../../model/picture.ts';
import { type Markup, markup } from './markup.ts';

/** A grid with more cells is drawn small, and gets its labels when it is zoomed. */
const MOST_LABELS = 900;
/** In pixels: the longer side of a small drawing, and the least that its shorter side may be. */
const SMALL = { side: 440, leastSide: 40 };

/** Each stretch of cells in one style, as the row, the first column and the length. */
function stretches({ cells }: Picture, style: Cell['style']): [number, number, number][] {
  return cells.flatMap((row, y) => {
    const mask = row.map((cell) => (cell.style === style ? '1' : '0')).join('');
    return [...mask.matchAll(/1+/g)].map(({ 0: run, index }): [number, number, number] => [
      y,
      index,
      run.length,
    ]);
  });
}

export function pictureSvg(picture: Picture): Markup {
  const { rows, columns } = sizeOf(picture);
  const labels = picture.cells.map((row) => row.map(({ label = '' }) => label));
  const longest = labels.flat().reduce((most: number, label) => Math.max(most, String(label).length), 1);
  const isLabelled = rows * columns <= MOST_LABELS;
  const thinSide = SMALL.leastSide / Math.min(rows, columns);
  const smallSide = SMALL.side / Math.max(rows, columns);
  const side = isLabelled ? Math.max(30, 8 * longest + 6) : Math.ceil(Math.max(smallSide, thinSide));
  const isFitted = !isLabelled && smallSide >= thinSide;

  const area = (style: Cell['style']): string =>
    stretches(picture, style)
      .map(([y, x, length]) => `M${x} ${y}h${length}v1H${x}`)
      .join('');
  // A line through or under highlighted cells shows them without colour.
  const marks = stretches(picture, 'highlight').map(([y, x, length]) => `M${x}.3 ${y}.85h${length - 1}.4`);
  const texts = labels.flatMap((row, y) =>
    row.map(
      (label, x) => isLabelled && label !== '' && markup`<text x="${x + 0.5}" y="${y + 0.6}">${label}</text>`,
    ),
  );
  const { solid, highlight } = picture.legend ?? {};
  const legend = [solid && `Dark: ${solid}.`, highlight && `Yellow and underlined: ${highlight}.`];
  const hidden =
    !isLabelled &&
    markup` data-labels="${JSON.stringify(labels.map((row) => row.map((label) => (label === '' ? [] : label))))}"`;
  return markup`<figure>
    <div class="drawing"><svg class="${isFitted && 'fitted'}" role="img" aria-label="A grid of ${rows} by ${columns} cells" width="${columns * side}" viewBox="0 0 ${columns} ${rows}"${hidden}>
      <path class="solid" d="${area('solid')}"/>
      <path class="highlight" d="${area('highlight')}"/>
      <path class="marks" stroke-width="0.05" d="${marks}"/>
      <g class="labels" font-size="${Math.min(0.42, 1.45 / longest).toFixed(2)}">${texts}</g>
    </svg></div>
    <figcaption>${[picture.caption, ...legend].filter(Boolean).join(' ')}</figcaption>
  </figure>`;
}
