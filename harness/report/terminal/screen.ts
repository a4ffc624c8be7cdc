import picocolors from 'picocolors';
import type { Verdict } from '../../model/verdict.ts';

export type Colours = ReturnType<typeof picocolors.createColors>;

/** What a report may assume of the place where it is shown. */
export interface Screen {
  width: number;
  colours: Colours;
}

export const PLAIN: Screen = { width: 100, colours: picocolors.createColors(false) };

/** `hasColors` honours NO_COLOR, FORCE_COLOR and TERM. A pipe gets no colour and 80 columns. */
export function screenOf(stream: NodeJS.WriteStream): Screen {
  if (!stream.isTTY) return { ...PLAIN, width: 80 };
  return { width: Math.max(40, stream.columns || 80), colours: picocolors.createColors(stream.hasColors()) };
}

export function paintVerdict(verdict: Verdict, { green, cyan, yellow, magenta, red }: Colours): string {
  const paints: Partial<Record<Verdict, Colours['red']>> = { AC: green, OK: cyan, CE: yellow, JE: magenta };
  return (paints[verdict] ?? red)(verdict);
}

/** Joins blocks of lines with an empty line between them. */
export function paragraphs(blocks: readonly (readonly string[])[]): string {
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
