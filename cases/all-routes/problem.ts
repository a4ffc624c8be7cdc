import type { Hooks } from 'judge-harness';
import { drawRoutes, type Trip } from '../2178/routes.ts';

function readTrip(input: string): Trip {
  const lines = input
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const [startRow = 0, startColumn = 0, goalRow = 0, goalColumn = 0] = lines.slice(-2).flat();
  const grid = lines.slice(1, -2).map((row) => row.map((value) => value === 0));
  return { grid, start: [startRow, startColumn], goal: [goalRow, goalColumn], first: 0 };
}

export const valid: Hooks['valid'] = (input) => {
  const { grid, start, goal } = readTrip(input);
  return [start, goal].every(([row, column]) => grid[row]?.[column]) || 'the start or the goal is a wall';
};

/** Mostly open boards, crossed from corner to corner, have the most routes. */
export const generate: Hooks['generate'] = ({ random, size }) => {
  const [rows, columns] = [random.int(1, size), random.int(1, size)];
  const isCorner = (row: number, column: number): boolean =>
    row + column === 0 || row + column === rows + columns - 2;
  const board = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (__, column) =>
      isCorner(row, column) || random.float() < 0.85 ? 0 : -1,
    ).join(' '),
  );
  return [
    `${rows} ${columns} ${random.int(0, 10)}`,
    ...board,
    ...random.shuffled(['0 0', `${rows - 1} ${columns - 1}`]),
  ].join('\n');
};

export const draw: Hooks['draw'] = (input, { routes }) => drawRoutes(readTrip(input), routes);
