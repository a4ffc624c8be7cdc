import type { Picture } from 'judge-harness';
import { type Cell, distancesFrom, type Grid, neighboursOf } from './grid.ts';

export interface Trip {
  grid: Grid;
  start: Cell;
  goal: Cell;
  /** The start's label: 1 where a length counts cells, and 0 where it counts moves. */
  first: 0 | 1;
}

function isSame(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** The distance map with every shortest route highlighted, and then the first few routes one by one. */
export function drawRoutes({ grid, start, goal, first }: Trip, wanted: number): Picture[] {
  const [fromStart, fromGoal] = [distancesFrom(grid, start), distancesFrom(grid, goal)];
  const distanceOf = ([row, column]: Cell): number => fromStart[row]?.[column] ?? NaN;
  const length = distanceOf(goal);
  const isOnRoute = (cell: Cell): boolean =>
    distanceOf(cell) + (fromGoal[cell[0]]?.[cell[1]] ?? NaN) === length;
  const stepsFrom = (cell: Cell): Cell[] =>
    neighboursOf(cell).filter((next) => isOnRoute(next) && distanceOf(next) === distanceOf(cell) + 1);

  // How many routes lead on from each cell, farthest first.
  const counts = new Map<string, bigint>();
  const countOf = (cell: Cell): bigint => counts.get(String(cell)) ?? 0n;
  const cells = grid.flatMap((cellsOfRow, row) => cellsOfRow.map((_, column): Cell => [row, column]));
  for (const cell of cells.filter(isOnRoute).sort((a, b) => distanceOf(b) - distanceOf(a))) {
    counts.set(
      String(cell),
      isSame(cell, goal) ? 1n : stepsFrom(cell).reduce((sum, next) => sum + countOf(next), 0n),
    );
  }

  /** The route with this place in dictionary order: each step skips the routes that come before it. */
  function routeAt(place: bigint): Set<string> {
    const route = new Set<string>();
    let toSkip = place;
    for (let cell: Cell | undefined = start; cell;) {
      route.add(String(cell));
      cell = stepsFrom(cell).find((next) => toSkip < countOf(next) || ((toSkip -= countOf(next)), false));
    }
    return route;
  }

  function picture(isLit: (cell: Cell) => boolean, caption: string, highlight: string): Picture {
    const drawCell = (cell: Cell) => ({
      label: Number.isNaN(distanceOf(cell)) ? '.' : distanceOf(cell) + first,
      style: isLit(cell) ? ('highlight' as const) : ('plain' as const),
    });
    return {
      cells: grid.map((cellsOfRow, row) =>
        cellsOfRow.map((isOpen, column) => (isOpen ? drawCell([row, column]) : { style: 'solid' })),
      ),
      caption,
      legend: { solid: 'wall', highlight },
    };
  }

  const total = countOf(start);
  const caption =
    total === 0n
      ? 'No route.'
      : `${total} shortest route${total === 1n ? '' : 's'} of ${length + first} ${first ? 'cells' : 'moves'}.`;
  return [
    picture(isOnRoute, caption, 'on a shortest route'),
    ...Array.from({ length: total < wanted ? Number(total) : wanted }, (_, place) => {
      const route = routeAt(BigInt(place));
      return picture((cell) => route.has(String(cell)), `Route ${place + 1} of ${total}.`, 'on this route');
    }),
  ];
}
