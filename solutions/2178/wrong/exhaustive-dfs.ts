// TLE: it walks every path and keeps the shortest, and an open maze has exponentially many.
import * as fs from 'fs';

const [height, width, ...rows] = fs.readFileSync(0, 'utf8').trim().split(/\s+/);
const [n, m] = [Number(height), Number(width)];
const MOVES = [[-1, 0], [0, -1], [1, 0], [0, 1]]; // prettier-ignore

const onPath = Array.from({ length: n }, () => new Array<boolean>(m).fill(false));
let shortest = Infinity;

function walk(row: number, column: number, length: number): void {
  if (rows[row]?.[column] !== '1' || onPath[row][column] || length >= shortest) return;
  if (row === n - 1 && column === m - 1) shortest = length;
  onPath[row][column] = true;
  for (const [down, right] of MOVES) walk(row + down, column + right, length + 1);
  onPath[row][column] = false;
}

walk(0, 0, 1);
console.log(shortest);
