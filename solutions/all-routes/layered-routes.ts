// Breadth-first search with one recursive call per layer. A neighbour that already holds the next distance is reached
// by a second shortest route: it gains a predecessor, but is not queued again. As the calls return, each layer tells
// its predecessors whether it leads to the goal, and routes are listed lazily along those that do.
// Time: O(RC) additions of big integers, and O(RC) for each route printed. Memory: O(RC) big integers.
import * as fs from 'fs';

class Cell {
  distance: number | undefined;
  routes = BigInt(0);
  leadsToGoal = false;
  onRoute = false;
  readonly predecessors: Cell[] = [];
  /** In the order up, left, down, right. */
  readonly successors: Cell[] = [];

  constructor(
    readonly row: number,
    readonly column: number,
    readonly isWall: boolean,
  ) {}
}

// Up, left, down, right.
const MOVES = [[-1, 0], [0, -1], [1, 0], [0, 1]]; // prettier-ignore

const [height, width, wanted, ...rest] = fs.readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [startRow, startColumn, goalRow, goalColumn] = rest.slice(height * width);
const board = Array.from({ length: height }, (_, row) =>
  Array.from({ length: width }, (__, column) => new Cell(row, column, rest[row * width + column] === -1)),
);
const [start, goal] = [board[startRow][startColumn], board[goalRow][goalColumn]];

/** Returns the largest distance. */
function spread(layer: Cell[], distance: number): number {
  if (layer.length === 0) return distance - 1;
  const next: Cell[] = [];
  for (const cell of layer) {
    for (const [down, right] of MOVES) {
      const neighbour = board[cell.row + down]?.[cell.column + right];
      if (!neighbour || neighbour.isWall) continue;
      if (neighbour.distance === undefined) {
        neighbour.distance = distance + 1;
        next.push(neighbour);
      }
      if (neighbour.distance !== distance + 1) continue;
      neighbour.routes += cell.routes;
      neighbour.predecessors.push(cell);
      cell.successors.push(neighbour);
    }
  }
  const largest = spread(next, distance + 1);
  for (const cell of layer) {
    if (cell.leadsToGoal) for (const previous of cell.predecessors) previous.leadsToGoal = true;
  }
  return largest;
}

start.distance = 0;
start.routes = BigInt(1);
goal.leadsToGoal = true;
const cellWidth = Math.max(3, String(spread([start], 0)).length + 1);

function drawGrid(labelOf: (cell: Cell) => string | number): string {
  return board
    .map((row) => row.map((cell) => String(cell.isWall ? -1 : labelOf(cell)).padStart(cellWidth)).join(''))
    .join('\n');
}

const drawings: string[] = [];

function listRoutes(cell: Cell): void {
  if (!cell.leadsToGoal || drawings.length === wanted) return;
  cell.onRoute = true;
  if (cell === goal) drawings.push(drawGrid(({ onRoute }) => (onRoute ? 1 : 0)));
  else cell.successors.forEach(listRoutes);
  cell.onRoute = false;
}

listRoutes(start);
console.log([drawGrid(({ distance }) => distance ?? '.'), goal.routes, ...drawings].join('\n\n'));
