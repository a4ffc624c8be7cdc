import type { CasePreview, Detail, DiffLine, Judgement } from '../model/run-result.ts';
import { renderPicture } from './picture-terminal.ts';
import type { Screen } from './screen.ts';
import { cutEnd, escapeLine, escapeLines, showWhitespace, wrap } from './text.ts';

const LABEL_WIDTH = 10;
const MESSAGE_LINES = 24;

/** Lines with a label in the margin. */
export function labelled(label: string, lines: readonly string[], { colours }: Screen): string[] {
  return lines.map((line, index) =>
    `  ${colours.dim((index === 0 ? label : '').padEnd(LABEL_WIDTH))}${line}`.trimEnd(),
  );
}

export function roomBesideLabel({ width }: Screen): number {
  return width - LABEL_WIDTH - 2;
}

/** A program's data: lines keep their places, so a long one is cut. */
export function dataBlock(label: string, text: string | undefined, screen: Screen): string[] {
  if (text === undefined) return [];
  const lines = escapeLines(text).map((line) => cutEnd(line, roomBesideLabel(screen)));
  return labelled(label, text === '' ? [screen.colours.dim('(nothing)')] : lines, screen);
}

/** A message: its end matters too, so a long line is wrapped. */
export function proseBlock(label: string, text: string | undefined, screen: Screen): string[] {
  if (!text) return [];
  const room = roomBesideLabel(screen);
  const lines = escapeLines(text).flatMap((line) => wrap(cutEnd(line, 4 * room), room));
  return labelled(
    label,
    lines.length > MESSAGE_LINES ? [...lines.slice(0, MESSAGE_LINES), '…'] : lines,
    screen,
  );
}

function diffBlock(diff: readonly DiffLine[], screen: Screen): string[] {
  const { green, red, dim } = screen.colours;
  const styles = { same: [' ', dim], expected: ['-', green], actual: ['+', red] } as const;
  const digits = Math.max(...diff.map(({ line }) => String(line).length));
  const lines = diff.map(({ kind, line, text }) => {
    const [sign, paint] = styles[kind];
    return paint(
      cutEnd(`${sign} ${String(line).padStart(digits)} ${showWhitespace(text)}`, roomBesideLabel(screen)),
    );
  });
  return labelled('diff', [`${green('- expected')}  ${red('+ actual')}`, ...lines], screen);
}

export function verdictWithReason({ verdict, reason }: Pick<Judgement, 'verdict' | 'reason'>): string {
  return reason ? `${verdict} (${escapeLine(reason)})` : verdict;
}

/** Everything known about one run, under a heading that the caller writes. */
export function renderDetail(detail: Detail, preview: CasePreview | undefined, screen: Screen): string[] {
  const { diff, output, location, message, stderr, hint } = detail;
  const source = location && [
    escapeLine(`${location.path}:${location.line}`),
    screen.colours.bold(cutEnd(escapeLine(location.text), roomBesideLabel(screen))),
  ];
  return [
    ...dataBlock('input', preview?.input, screen),
    ...(diff?.length
      ? diffBlock(diff, screen)
      : [...dataBlock('expected', preview?.expected, screen), ...dataBlock('output', output, screen)]),
    ...dataBlock('talk', detail.transcript, screen),
    ...proseBlock('message', message, screen),
    ...proseBlock('stderr', stderr, screen),
    ...labelled('at', source ?? [], screen),
    ...proseBlock('hint', hint, screen),
    ...(preview?.pictures ?? []).flatMap((picture) =>
      labelled('picture', renderPicture(picture, roomBesideLabel(screen), screen), screen),
    ),
  ];
}
