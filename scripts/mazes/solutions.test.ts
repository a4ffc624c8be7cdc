import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { run } from '../../harness/index.ts';
import { call } from '../../harness/testing/call.ts';
import { inProcess } from '../../harness/testing/in-process.ts';
import { REPOSITORY, solutionsOf, verdictsOf } from '../../harness/testing/sandbox.ts';
import { largeCases } from './large-cases.ts';
import { inputOf, shortestPath } from './oracle.ts';
import { mazeOf } from './shapes.ts';

function* everySmallMaze() {
  for (const height of [2, 3, 4]) {
    for (const width of [2, 3, 4]) {
      for (let bits = 0; bits < 2 ** (height * width - 2); bits++) {
        yield mazeOf(height, width, (row, column) => (((2 * bits) >> (row * width + column)) & 1) === 1);
      }
    }
  }
}

const SMALL_MAZES = Array.from(everySmallMaze(), (maze) => ({
  input: inputOf(maze),
  cells: shortestPath(maze),
}));

test('the oracle finds a path in 4,528 of the mazes up to 4 x 4', () => {
  expect(SMALL_MAZES.filter(({ cells }) => cells > 0)).toHaveLength(4528);
});

describe.each(['queue-bfs', 'layered-bfs', 'linked-list-bfs'])('%s', (name) => {
  const solve = inProcess(`solutions/2178/${name}.ts`);

  test('agrees with the oracle on every maze up to 4 x 4', () => {
    const wrong = SMALL_MAZES.filter(({ input, cells }) => solve(input) !== `${cells}\n`);
    expect(wrong).toEqual([]);
  });

  test('agrees with the oracle on random mazes', () => {
    const side = fc.integer({ min: 2, max: 40 });
    const cells = fc.infiniteStream(fc.noBias(fc.nat(99)));
    const property = fc.property(
      side,
      side,
      fc.integer({ min: 55, max: 95 }),
      cells,
      (height, width, density, stream) => {
        const maze = mazeOf(height, width, () => stream.next().value < density);
        expect(solve(inputOf(maze))).toBe(`${shortestPath(maze)}\n`);
      },
    );
    fc.assert(property, { seed: 2178, numRuns: 200 });
  });

  test.each(['2 3\r\n110\r\n011\r\n', '2 3 \n110 \n011 \n', '2 3\n110\n011'])('reads %j', (input) => {
    expect(solve(input)).toBe('4\n');
  });
});

test('the stored large cases are what the script builds', () => {
  for (const [path, ...data] of largeCases()) {
    expect(['in', 'out'].map((extension) => fs.readFileSync(`${path}.${extension}`, 'utf8'))).toEqual(data);
  }
});

test('the three variants are accepted', async () => {
  const result = await run({ cwd: REPOSITORY, problem: '2178' });
  expect(verdictsOf(result)).toEqual({ 'queue-bfs': 'AC', 'layered-bfs': 'AC', 'linked-list-bfs': 'AC' });
});

test('the cases catch every wrong variant', async () => {
  const cases = ['sample-*', 'forced-*', 'open-100'].flatMap((name) => ['--case', name]);
  // With one job, a TLE is not run a second time.
  const args = [
    'run',
    '2178',
    'solutions/2178/wrong',
    '--wrong',
    ...cases,
    '--fail-fast',
    '--jobs',
    '1',
    '--json',
  ];
  const result = JSON.parse((await call(args, { cwd: REPOSITORY })).stdout);
  expect(solutionsOf(result).filter(({ verdict }) => verdict !== 'AC')).toHaveLength(7);
  expect(result.ok).toBe(true);
});
