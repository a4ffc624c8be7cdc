/** The answers to all-routes, worked out with no breadth-first search. */
import { distancesIn, type Maze } from './oracle.ts';

type Cell = readonly [row: number, column: number];

export interface Trip {
  maze: Maze;
  start: Cell;
  goal: Cell;
  wanted: number;
}

export function tripInput({ maze, start, goal, wanted }: Trip): string {
  const board = maze.map((row) => Array.from(row, (digit) => (digit === '1' ? 0 : -1)).join(' '));
  return `${[`${maze.length} ${maze[0]?.length} ${wanted}`, ...board, start.join(' '), goal.join(' ')].join('\n')}\n`;
}

/** Every path of exactly `moves` moves that visits no cell twice, in dictionary order. */
function* paths(trip: Trip, path: Cell[], moves: number): Generator<Cell[]> {
  const [row, column] = path.at(-1) ?? trip.start;
  const away = Math.abs(row - trip.goal[0]) + Math.abs(column - trip.goal[1]);
  if (away > moves) return;
  if (moves === 0) yield path;
  const around: Cell[] = [[row - 1, column], [row, column - 1], [row + 1, column], [row, column + 1]]; // prettier-ignore
  for (const [r, c] of around) {
    const isFree = trip.maze[r]?.[c] === '1' && !path.some((cell) => cell[0] === r && cell[1] === c);
    if (isFree) yield* paths(trip, [...path, [r, c]], moves - 1);
  }
}

/** Brute force tries every path. Where there are too many, `knownCount` gives their number. */
export function tripOutput(trip: Trip, knownCount?: bigint): string {
  const { maze, start, goal, wanted } = trip;
  const distances = distancesIn(maze, start);
  const moves = distances[goal[0]]?.[goal[1]] ?? Infinity;
  const routes = [];
  for (const route of moves === Infinity ? [] : paths(trip, [start], moves)) {
    if (knownCount !== undefined && routes.length === wanted) break;
    routes.push(new Set(route.map(String)));
  }

  const width = Math.max(3, String(Math.max(...distances.flat().filter(Number.isFinite))).length + 1);
  const draw = (labelOf: (cell: Cell, distance: number) => string | number): string =>
    distances
      .map((row, r) =>
        row
          .map((distance, c) => String(maze[r]?.[c] === '1' ? labelOf([r, c], distance) : -1).padStart(width))
          .join(''),
      )
      .join('\n');
  const drawings = routes.slice(0, wanted).map((route) => draw((cell) => Number(route.has(String(cell)))));
  return `${[draw((_, distance) => (distance === Infinity ? '.' : distance)), knownCount ?? routes.length, ...drawings].join('\n\n')}\n`;
}
