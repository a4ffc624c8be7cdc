/** The start of a numbered answer, as in `Case #1:`, `#1` or `1.`. */
const LABEL = /^([^\d\n]*)1(?!\d)([.:)](?!\d))?/;

/** What a test has printed alone, with the number that it has in an output of several tests, if that numbers them. */
export function renumbered(alone: string, number: number, together: string): string {
  const [label = '', before = '', after = ''] = LABEL.exec(alone) ?? [];
  const wanted = `${before}${number}${after}`;
  const isNumbered = /[\p{L}#.:)]/u.test(before + after) && `\n${together}`.includes(`\n${wanted}`);
  return isNumbered ? wanted + alone.slice(label.length) : alone;
}
