import { inputOf, shortestPath } from './oracle.ts';
import { type Trip, tripInput, tripOutput } from './route-oracle.ts';
import { largeMazes, mazeOf, serpentine } from './shapes.ts';

function binomial(n: bigint, k: bigint): bigint {
  return k === 0n ? 1n : (binomial(n - 1n, k - 1n) * n) / k;
}

/** The input and output of each case that is too large for YAML, by its path without the extension. */
export function largeCases(): [path: string, input: string, output: string][] {
  const open: Trip = { maze: mazeOf(100, 100, () => true), start: [0, 0], goal: [99, 99], wanted: 3 };
  const winding: Trip = { maze: serpentine(45, 45), start: [0, 0], goal: [44, 44], wanted: 2 };
  return [
    ...Object.entries(largeMazes()).map(([name, maze]): [string, string, string] => [
      `cases/2178/${name}`,
      inputOf(maze),
      `${shortestPath(maze)}\n`,
    ]),
    ['cases/all-routes/open-100', tripInput(open), tripOutput(open, binomial(198n, 99n))],
    ['cases/all-routes/four-digit-distances', tripInput(winding), tripOutput(winding)],
  ];
}
