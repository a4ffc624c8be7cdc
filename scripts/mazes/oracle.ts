/** Rows of `1` for open and `0` for a wall. */
export type Maze = readonly string[];

export function inputOf(maze: Maze): string {
  return `${maze.length} ${maze[0]?.length}\n${maze.join('\n')}\n`;
}

/**
 * The cells on a shortest path from corner to corner, or -1. This is Bellman-Ford: it sweeps the grid until no
 * distance improves, and so shares no idea, and no bug, with a breadth-first search.
 */
export function shortestPath(maze: Maze): number {
  const distances = maze.map((row, r) => Array.from(row, (_, c) => (r + c === 0 ? 1 : Infinity)));
  const at = (r: number, c: number): number => distances[r]?.[c] ?? Infinity;
  for (let improved = true; improved;) {
    improved = false;
    for (const [r, row] of distances.entries()) {
      for (const c of row.keys()) {
        const best = 1 + Math.min(at(r - 1, c), at(r + 1, c), at(r, c - 1), at(r, c + 1));
        if (maze[r]?.[c] !== '1' || best >= at(r, c)) continue;
        row[c] = best;
        improved = true;
      }
    }
  }
  const goal = distances.at(-1)?.at(-1) ?? Infinity;
  return goal === Infinity ? -1 : goal;
}
