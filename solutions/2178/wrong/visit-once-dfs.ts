// WA: a depth-first search that visits each cell once finds a path, but not always a shortest one.
import * as fs from 'fs';

const [height, width, ...rows] = fs.readFileSync(0, 'utf8').trim().split(/\s+/);
const [n, m] = [Number(height), Number(width)];
const MOVES = [[-1, 0], [0, -1], [1, 0], [0, 1]]; // prettier-ignore

const distances = Array.from({ length: n }, () => new Array<number>(m).fill(0));

function visit(row: number, column: number, distance: number): void {
  if (rows[row]?.[column] !== '1' || distances[row][column] > 0) return;
  distances[row][column] = distance;
  for (const [down, right] of MOVES) visit(row + down, column + right, distance + 1);
}

visit(0, 0, 1);
console.log(distances[n - 1][m - 1]);
