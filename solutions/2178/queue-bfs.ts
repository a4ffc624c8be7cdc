// Breadth-first search with one queue. The board itself holds the distances: -1 is a wall, 0 is unvisited.
// Cells leave the queue nearest first, so the first value written to a cell is final.
// Time and memory: O(NM).
import * as fs from 'fs';

const [height, width, ...rows] = fs.readFileSync(0, 'utf8').trim().split(/\s+/);
const board: number[][] = rows.map((row) => row.split('').map((digit) => (digit === '1' ? 0 : -1)));

// Up, left, down, right.
const MOVES = [[-1, 0], [0, -1], [1, 0], [0, 1]]; // prettier-ignore

const queue = [[0, 0]];
board[0][0] = 1;
for (let front = 0; front < queue.length; front++) {
  const [row, column] = queue[front];
  for (const [down, right] of MOVES) {
    if (board[row + down]?.[column + right] !== 0) continue;
    board[row + down][column + right] = board[row][column] + 1;
    queue.push([row + down, column + right]);
  }
}

console.log(board[Number(height) - 1][Number(width) - 1] || -1);
