// RE or WA: it takes N for the width and M for the height, which only a square maze forgives.
import * as fs from 'fs';

const [height, width, ...rows] = fs.readFileSync(0, 'utf8').trim().split(/\s+/);
const [m, n] = [Number(height), Number(width)];
const MOVES = [[-1, 0], [0, -1], [1, 0], [0, 1]]; // prettier-ignore

const distances = Array.from({ length: n }, () => new Array<number>(m).fill(0));
const queue = [[0, 0]];
distances[0][0] = 1;
for (const [row, column] of queue) {
  for (const [down, right] of MOVES) {
    const [r, c] = [row + down, column + right];
    if (r < 0 || r >= n || c < 0 || c >= m || rows[r][c] !== '1' || distances[r][c] > 0) continue;
    distances[r][c] = distances[row][column] + 1;
    queue.push([r, c]);
  }
}
console.log(distances[n - 1][m - 1]);
