// MLE or TLE: it marks a cell when it leaves the queue, and never drops the copies queued before that.
// The queue then holds one entry for every shortest path.
import * as fs from 'fs';

const [height, width, ...rows] = fs.readFileSync(0, 'utf8').trim().split(/\s+/);
const [n, m] = [Number(height), Number(width)];
const MOVES = [[-1, 0], [0, -1], [1, 0], [0, 1]]; // prettier-ignore

const visited = Array.from({ length: n }, () => new Array<boolean>(m).fill(false));
const queue = [[0, 0, 1]];
for (const [row, column, distance] of queue) {
  if (row === n - 1 && column === m - 1) {
    console.log(distance);
    break;
  }
  visited[row][column] = true;
  for (const [down, right] of MOVES) {
    const [r, c] = [row + down, column + right];
    if (rows[r]?.[c] === '1' && !visited[r][c]) queue.push([r, c, distance + 1]);
  }
}
