import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Maze, shortestPath } from './oracle.ts';

/** The two corners are always open. */
export function mazeOf(
  height: number,
  width: number,
  isOpen: (row: number, column: number) => boolean,
): Maze {
  const isCorner = (row: number, column: number): boolean =>
    row + column === 0 || row + column === height + width - 2;
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (__, column) =>
      isCorner(row, column) || isOpen(row, column) ? '1' : '0',
    ).join(''),
  );
}

export function transposed(maze: Maze): Maze {
  return mazeOf(maze[0]?.length ?? 0, maze.length, (row, column) => maze[column]?.[row] === '1');
}

/** Every other row is a wall with a gap, at the right and at the left in turn. */
export function serpentine(height: number, width: number): Maze {
  return mazeOf(height, width, (row, column) => row % 2 === 0 || column === (row % 4 === 1 ? width - 1 : 0));
}

/** A corridor winds in from the start, and its twin, turned half a circle, winds out to the goal. */
function spiral(size: number): Maze {
  const open = new Set<number>();
  let [row, column, down, right] = [0, 0, 0, 1];
  const dig = (): void => void open.add(row * size + column).add(size * size - 1 - row * size - column);
  const walk = (steps: number): void => {
    for (let step = 0; step < steps; step++) {
      [row, column] = [row + down, column + right];
      dig();
    }
    [down, right] = [right, -down];
  };
  walk(size - 1);
  for (let length = size - 3; length > 1; length -= 4) {
    walk(length);
    walk(length);
  }
  const isCentre = (r: number, c: number): boolean =>
    Math.max(Math.abs(2 * r + 1 - size), Math.abs(2 * c + 1 - size)) < 6;
  return mazeOf(size, size, (r, c) => open.has(r * size + c) || isCentre(r, c));
}

/** Tries mazes with this share of open cells until one has a path. */
export function randomMaze(height: number, width: number, density: number, seed: number): Maze {
  const random = xoroshiro128plus(seed);
  for (;;) {
    const maze = mazeOf(height, width, () => uniformFloat64(random) < density);
    if (shortestPath(maze) > 0) return maze;
  }
}

export function largeMazes(): Record<string, Maze> {
  return {
    'wide-2x100': transposed(serpentine(100, 2)),
    'tall-100x2': serpentine(100, 2),
    'open-100': mazeOf(100, 100, () => true),
    'serpentine-100': serpentine(100, 100),
    'serpentine-columns-100': transposed(serpentine(100, 100)),
    'spiral-100': spiral(100),
    'random-sparse-100': randomMaze(100, 100, 0.62, 1),
    'random-dense-100': randomMaze(100, 100, 0.8, 2),
  };
}
