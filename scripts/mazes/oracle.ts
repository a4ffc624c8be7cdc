/** Rows of `1` for open and `0` for a wall. */
export type Maze = readonly string[];

export function inputOf(maze: Maze): string {
  return `${maze.length} ${maze[0]?.length}\n${maze.join('\n')}\n`;
}

/**
 * The moves from the start to each cell, or Infinity. This is Bellman-Ford: it sweeps the grid, forwards and
 * backwards in turn, until no distance improves. So it shares no idea, and no bug, with a breadth-first search.
 */
export function distancesIn(maze: Maze, [startRow, startColumn]: readonly [number, number]): number[][] {
  const distances = maze.map((row, r) =>
    Array.from(row, (_, c) => (r === startRow && c === startColumn ? 0 : Infinity)),
  );
  const at = (r: number, c: number): number => distances[r]?.[c] ?? Infinity;
  const open = distances.flatMap((row, r) =>
    row.flatMap((_, c) => (maze[r]?.[c] === '1' ? { row, r, c } : [])),
  );
  for (let improved = true; improved; open.reverse()) {
    improved = false;
    for (const { row, r, c } of open) {
      const best = 1 + Math.min(at(r - 1, c), at(r + 1, c), at(r, c - 1), at(r, c + 1));
      if (best >= at(r, c)) continue;
      row[c] = best;
      improved = true;
    }
  }
  return distances;
}

/** The cells on a shortest path from corner to corner, or -1. */
export function shortestPath(maze: Maze): number {
  const moves = distancesIn(maze, [0, 0]).at(-1)?.at(-1) ?? Infinity;
  return moves === Infinity ? -1 : moves + 1;
}
