import type { Hooks } from 'judge-harness';
import { distancesFrom } from './grid.ts';
import { drawRoutes } from './routes.ts';

function readMaze(input: string): boolean[][] {
  const rows = input.trim().split(/\s+/).slice(2);
  return rows.map((row) => row.split('').map((digit) => digit === '1'));
}

export const valid: Hooks['valid'] = (input) =>
  distancesFrom(readMaze(input), [0, 0]).at(-1)?.at(-1) !== undefined || 'the exit cannot be reached';

export const draw: Hooks['draw'] = (input, { routes }) => {
  const grid = readMaze(input);
  return drawRoutes(
    { grid, start: [0, 0], goal: [grid.length - 1, (grid[0]?.length ?? 0) - 1], first: 1 },
    routes,
  );
};
