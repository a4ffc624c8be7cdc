import { type Cell, type Picture, sizeOf } from '../../model/picture.ts';
import { type Markup, markup } from './markup.ts';

/** A grid with more cells is drawn small, without labels. */
const MOST_LABELS = 900;
const SMALL_SIDE = 440;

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
  const hasLabels = rows * columns <= MOST_LABELS;
  const labels = hasLabels
    ? picture.cells
        .flatMap((row, y) => row.map(({ label = '' }, x) => ({ text: String(label), x, y })))
        .filter(({ text }) => text)
    : [];
  const longest = Math.max(0, ...labels.map(({ text }) => text.length));
  const side = hasLabels
    ? 2 * Math.max(15, 4 * longest + 3)
    : Math.max(2, Math.floor(SMALL_SIDE / Math.max(rows, columns)));

  const area = (style: Cell['style']): string =>
    stretches(picture, style)
      .map(([y, x, length]) => `M${x} ${y}h${length}v1H${x}`)
      .join('');
  // A line through or under highlighted cells shows them without colour.
  const marks = stretches(picture, 'highlight').map(
    ([y, x, length]) => `M${x}.3 ${y}.${hasLabels ? 85 : 5}h${length - 1}.4`,
  );
  const { solid, highlight } = picture.legend ?? {};
  const legend = [
    solid && `Filled: ${solid}.`,
    highlight && `${hasLabels ? 'Underlined' : 'Lined'}: ${highlight}.`,
  ].filter(Boolean);
  return markup`<figure>
    <svg class="picture" role="img" aria-label="A grid of ${rows} by ${columns} cells" width="${columns * side}" viewBox="0 0 ${columns * side} ${rows * side}">
      <g transform="scale(${side})">
        <path class="solid" d="${area('solid')}"/>
        <path class="highlight" d="${area('highlight')}"/>
        <path class="marks" stroke-width="${hasLabels ? 0.05 : 0.2}" d="${marks}"/>
      </g>
      ${labels.map(({ text, x, y }) => markup`<text x="${(x + 0.5) * side}" y="${(y + 0.5) * side + 4}">${text}</text>`)}
    </svg>
    <figcaption>${[picture.caption, ...legend].join(' ')}</figcaption>
  </figure>`;
}
