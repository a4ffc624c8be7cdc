// One breadth-first search gives each cell its distance and its number of shortest routes. A second, back from the
// goal, marks the cells that lead there, so listing routes in order never meets a dead end. No route is stored.
// Time: O(RC) additions of big integers, and O(RC) for each route printed. Memory: O(RC) big integers.
import * as fs from 'fs';

const WALL = -1;
const UNREACHED = -2;

const [height, width, wanted, ...rest] = fs.readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [startRow, startColumn, goalRow, goalColumn] = rest.splice(height * width);
const [start, goal] = [startRow * width + startColumn, goalRow * width + goalColumn];
const distances: number[] = rest.map((value) => (value === WALL ? WALL : UNREACHED));

/** Up, left, down, right. */
function neighboursOf(cell: number): number[] {
  const column = cell % width;
  const around = [cell - width, column > 0 ? cell - 1 : -1, cell + width, column < width - 1 ? cell + 1 : -1];
  return around.filter((next) => next >= 0 && next < height * width);
}

const counts = distances.map(() => BigInt(0));
distances[start] = 0;
counts[start] = BigInt(1);
const queue = [start];
for (const cell of queue) {
  for (const next of neighboursOf(cell)) {
    if (distances[next] === UNREACHED) {
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
    if (distances[next] === distances[cell] + 1) counts[next] += counts[cell];
  }
}

const leadsToGoal = new Set([goal]);
for (const cell of leadsToGoal) {
  for (const previous of neighboursOf(cell)) {
    if (distances[cell] > 0 && distances[previous] === distances[cell] - 1) leadsToGoal.add(previous);
  }
}

const cellWidth = Math.max(3, String(distances[queue[queue.length - 1]]).length + 1);

function drawGrid(labelOf: (cell: number) => string | number): string {
  const cells = distances.map((distance, cell) =>
    String(distance === WALL ? WALL : labelOf(cell)).padStart(cellWidth),
  );
  return Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(''),
  ).join('\n');
}

const blocks = [
  drawGrid((cell) => (distances[cell] === UNREACHED ? '.' : distances[cell])),
  String(counts[goal]),
];

// Depth first, with a stack. A cell's distance is its place in the route.
const route: number[] = [];
const stack = leadsToGoal.has(start) ? [start] : [];
for (let cell = stack.pop(), printed = 0; cell !== undefined && printed < wanted; cell = stack.pop()) {
  const place = distances[cell];
  route[place] = cell;
  if (cell === goal) {
    blocks.push(drawGrid((other) => (route[distances[other]] === other ? 1 : 0)));
    printed++;
  }
  stack.push(
    ...neighboursOf(cell)
      .filter((next) => leadsToGoal.has(next) && distances[next] === place + 1)
      .reverse(),
  );
}

console.log(blocks.join('\n\n'));
