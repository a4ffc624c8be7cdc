import type { Hooks } from 'judge-harness';
import { distancesFrom } from './grid.ts';

function readMaze(input: string): boolean[][] {
  const rows = input.trim().split(/\s+/).slice(2);
  return rows.map((row) => row.split('').map((digit) => digit === '1'));
}

export const valid: Hooks['valid'] = (input) =>
  distancesFrom(readMaze(input), [0, 0]).at(-1)?.at(-1) !== undefined || 'the exit cannot be reached';
