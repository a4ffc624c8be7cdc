/** A cell of a drawing. `solid` fills it in, and `highlight` makes it stand out. */
export interface Cell {
  label?: string | number | undefined;
  style?: 'plain' | 'solid' | 'highlight' | undefined;
}

/** What a `draw` hook returns: a grid of labelled cells. */
export interface Picture {
  cells: Cell[][];
  caption?: string | undefined;
  /** What the two styles mean. */
  legend?: { solid?: string | undefined; highlight?: string | undefined } | undefined;
}

export function sizeOf({ cells }: Picture): { rows: number; columns: number } {
  return { rows: cells.length, columns: cells.reduce((most, row) => Math.max(most, row.length), 0) };
}
