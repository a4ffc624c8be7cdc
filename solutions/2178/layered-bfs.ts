// Breadth-first search with one recursive call per layer: the cells at one distance give the cells at the next.
// Time and memory: O(NM). The recursion is as deep as the longest distance, over 5,000 in a winding maze.
import * as fs from 'fs';

type Cell = [row: number, column: number];

const [height, width, ...rows] = fs.readFileSync(0, 'utf8').trim().split(/\s+/);
const distances = rows.map((row) => new Array<number>(row.length).fill(-1));

// Up, left, down, right.
const MOVES = [[-1, 0], [0, -1], [1, 0], [0, 1]]; // prettier-ignore

function spread(layer: Cell[], distance: number): void {
  if (layer.length === 0) return;
  const next: Cell[] = [];
  for (const [row, column] of layer) {
    for (const [down, right] of MOVES) {
      const [r, c] = [row + down, column + right];
      if (rows[r]?.[c] !== '1' || distances[r][c] !== -1) continue;
      distances[r][c] = distance + 1;
      next.push([r, c]);
    }
  }
  spread(next, distance + 1);
}

distances[0][0] = 1;
spread([[0, 0]], 1);

console.log(distances[Number(height) - 1][Number(width) - 1]);
