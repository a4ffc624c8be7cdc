import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../harness/index.ts';
import { inProcess } from '../../harness/testing/in-process.ts';
import { REPOSITORY, verdictsOf } from '../../harness/testing/sandbox.ts';
import { tripInput, tripOutput } from './route-oracle.ts';

const trips = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }))
  .chain(([height, width]) => {
    const row = fc.string({ unit: fc.constantFrom('1', '1', '1', '0'), minLength: width, maxLength: width });
    const cell = fc.tuple(fc.nat(height - 1), fc.nat(width - 1));
    return fc.record({
      maze: fc.array(row, { minLength: height, maxLength: height }),
      start: cell,
      goal: cell,
      wanted: fc.nat(10),
    });
  });

test.each(['queue-routes', 'layered-routes'])('%s agrees with brute force on small boards', (name) => {
  const solve = inProcess(`solutions/all-routes/${name}.ts`);
  const property = fc.property(fc.noBias(trips), (trip) => {
    fc.pre([trip.start, trip.goal].every(([row, column]) => trip.maze[row][column] === '1'));
    expect(solve(tripInput(trip))).toBe(tripOutput(trip));
  });
  fc.assert(property, { seed: 6, numRuns: 2000 });
});

test('both are accepted, with the 59-digit count of an open board', async () => {
  expect(fs.readFileSync('cases/all-routes/open-100.out', 'utf8')).toContain(
    '\n22750883079422934966181954039568885395604168260154104734000\n',
  );
  expect(verdictsOf(await run({ cwd: REPOSITORY, problem: 'all-routes' }))).toEqual({
    'queue-routes': 'AC',
    'layered-routes': 'AC',
  });
});
