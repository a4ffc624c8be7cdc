/** What the hooks of the grid problems share. */

export type Cell = readonly [row: number, column: number];

/** `true` for an open cell. */
export type Grid = readonly (readonly boolean[])[];

/** Up, left, down, right. */
export function neighboursOf([row, column]: Cell): Cell[] {
  return [[row - 1, column], [row, column - 1], [row + 1, column], [row, column + 1]]; // prettier-ignore
}

/** The moves from the start to each cell that can be reached. */
export function distancesFrom(grid: Grid, start: Cell): (number | undefined)[][] {
  const distances = grid.map((row) => row.map((): number | undefined => undefined));
  const queue: Cell[] = [];
  const reach = (cell: Cell, distance: number): void => {
    const [row, column] = cell;
    const distancesOfRow = row < 0 || column < 0 ? undefined : distances[row];
    if (!distancesOfRow || !grid[row]?.[column] || distancesOfRow[column] !== undefined) return;
    distancesOfRow[column] = distance;
    queue.push(cell);
  };
  reach(start, 0);
  for (const cell of queue) {
    for (const next of neighboursOf(cell)) reach(next, (distances[cell[0]]?.[cell[1]] ?? 0) + 1);
  }
  return distances;
}
