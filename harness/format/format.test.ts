import { describe, expect, test } from 'vitest';
import { seededRandom } from '../stats/random.ts';
import { generate, largestSize } from './generate.ts';
import { parseFormat } from './parse-format.ts';
import { readInput } from './read-input.ts';
import { shapeOf, shrink } from './shrink.ts';

const rowsOf = (input) =>
  input
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' '));
const numbersOf = (input) => rowsOf(input).map((row) => row.map(Number));
const degreesOf = (edges) =>
  edges.flatMap(([u, v]) => [u, v]).reduce((all, v) => ({ ...all, [v]: (all[v] ?? 0) + 1 }), {});

function bestRun(values, start) {
  let [best, current] = [start, 0];
  for (const value of values) best = Math.max(best, (current = Math.max(current, 0) + value));
  return best;
}

function hasTriangle(edges) {
  const joined = (a, b) => edges.some(([u, v]) => (u === a && v === b) || (u === b && v === a));
  return edges.some(([u, v]) => edges.flat().some((w) => joined(u, w) && joined(v, w)));
}

/** A format, what a planted bug gets wrong, and the smallest input that shows it. */
const SHAPES = {
  'big integers: a double loses digits': [
    'A = 0..10^18, B = 0..A',
    (input) => BigInt(Number(rowsOf(input)[0][0])) !== BigInt(rowsOf(input)[0][0]),
    /^9007199254740993 0\n$|^\d{16,17} 0\n$/,
  ],
  'a list: the best run starts from 0': [
    'N = 1..10^5\nN ints in -1000..1000',
    (input) => bestRun(numbersOf(input)[1], 0) !== bestRun(numbersOf(input)[1], -Infinity),
    /^1\n-1\n$/,
  ],
  'a sorted list: duplicates are missed': [
    'N = 1..1e5, 1..1e9\nN sorted ints in 1..1e9',
    (input) => new Set(rowsOf(input)[1]).size < rowsOf(input)[1].length,
    /^2 1\n1 1\n$/,
  ],
  'a string: brackets are only counted': [
    '1..1000 chars in "()"',
    (input) => input.split('(').length === input.split(')').length && input.startsWith(')'),
    /^\)\(\n$/,
  ],
  'a grid: diagonal cells count as joined': [
    'N = 1..50, M = 1..50\nrepeat N: M chars in ".#"',
    (input) =>
      rowsOf(input)
        .slice(1)
        .flat()
        .some((row, r, all) =>
          [...row].some((_, c) => row.startsWith('#.', c) && all[r + 1]?.startsWith('.#', c)),
        ),
    /^2 2\n#\.\n\.#\n$/,
  ],
  'a matrix: it is taken for symmetric': [
    'N = 1..100\nrepeat N:\n  N ints in 0..99',
    (input) =>
      numbersOf(input)
        .slice(1)
        .some((row, r, all) => row.some((value, c) => value !== all[c][r])),
    /^2\n(0 1\n0 0|0 0\n1 0)\n$/,
  ],
  'a permutation: it is taken for its own inverse': [
    'N = 1..1000\npermutation of N',
    (input) => numbersOf(input)[1].some((value, index, all) => all[value - 1] !== index + 1),
    /^3\n(2 3 1|3 1 2)\n$/,
  ],
  'a tree: it is taken for a path': [
    'N = 2..10^5\ntree on N, 1..100',
    (input) => Math.max(...Object.values(degreesOf(numbersOf(input).slice(1)))) > 2,
    /^4\n(\d \d 1\n){3}$/,
  ],
  'a graph: it is taken for bipartite': [
    'N = 1..1000, M = 0..min(N*(N-1)/2, 5000)\nM simple edges on N',
    (input) => hasTriangle(numbersOf(input).slice(1)),
    /^3 3\n(\d \d\n){3}$/,
  ],
  'repeated blocks: a total is not reset': [
    'T = 1..100\nrepeat T:\n  N = 1..1000\n  N ints in 0..100',
    (input) =>
      numbersOf(input)
        .slice(1, -2)
        .some((row, index) => index % 2 === 1 && row.some((value) => value > 0)),
    /^2\n1\n1\n1\n0\n$/,
  ],
  'queries: the right end is left out': [
    'N = 1..1000, Q = 1..1000\nN ints in 0..9\nrepeat Q: L = 1..N, L..N',
    (input) =>
      numbersOf(input)
        .slice(2)
        .some(([l, r]) => l < r && numbersOf(input)[1][r - 1] > 0),
    /^2 1\n0 1\n1 2\n$/,
  ],
};

function* inputsOf(format, seed, count, size = 12) {
  for (let index = 0; index < count; index++) {
    const input = generate(format, seededRandom(seed, index), { size, mode: index % 2 ? 'varied' : 'full' });
    if (typeof input === 'string') yield input;
  }
}

describe.each(Object.entries(SHAPES))('%s', (_, [text, fails, smallest]) => {
  const format = parseFormat(text);

  test('inputs are valid, varied, and repeat with the seed', () => {
    const inputs = [...inputsOf(format, 1, 200)];
    expect(inputs.map((input) => readInput(format, input))).toEqual(inputs);
    expect(new Set(inputs).size).toBeGreaterThan(60);
    expect([...inputsOf(format, 1, 200)]).toEqual(inputs);
  });

  test.each([1, 2, 3])('the bug is found and shrunk from seed %i', async (seed) => {
    const found = [...inputsOf(format, seed, 500)].find(fails);
    const firstFailing = (inputs) => {
      expect(inputs.map((input) => readInput(format, input))).toEqual(inputs);
      return Promise.resolve(inputs.findIndex(fails));
    };
    expect(
      (await shrink(format, shapeOf(format, found), { firstFailing, hasTime: () => true })).text,
    ).toMatch(smallest);
  });
});

test.each([
  'connected',
  'simple connected',
  'simple directed acyclic',
  'directed connected acyclic',
  'acyclic',
])('%s graphs are generated', (traits) => {
  const format = parseFormat(
    `N = 2..50, M = ${traits === 'acyclic' ? '0..N-1' : 'N-1..N+3'}\nM ${traits} edges on 0..N-1`,
  );
  expect([...inputsOf(format, 1, 100)].length).toBeGreaterThan(20);
});

test('sizes go to the bounds, and past them for growth', () => {
  const format = parseFormat('N = 2..100, M = 2..50\nrepeat N: M chars in "01"');
  const firstLine = (size, mode) => generate(format, seededRandom(1), { size, mode }).split('\n')[0];
  expect([firstLine(largestSize(format), 'full'), firstLine(300, 'growth')]).toEqual(['100 50', '300 300']);
});

test.each([
  ['N = 2..9\nN chars in "01"', '10\n', 1, 1, /N must be in 2\.\.9, but is 10/],
  ['N = 2..9\nN chars in "01"', '3\n012\n', 2, 3, /one of "01", but found "2"/],
  ['N = 2..9\nN chars in "01"', '3\n01\n', 2, 1, /3 characters, but found 2/],
  ['N = 2..9\nN ints in 0..9', '3\n1 2\n3\n', 2, 4, /found the end of the line/],
  ['N = 2..9\nN ints in 0..9', '2\n1 2 3\n', 2, 5, /expected the end of the line/],
  ['0..9', '1\n\n 2\n', 3, 2, /expected the end of the input/],
  ['0..2^53', '9007199254740993\n', 1, 1, /must be in/],
  ['permutation of 3', '1 3 1\n', 1, 5, /twice/],
  ['tree on 3', '1 2\n2 1\n', 2, 3, /cycle/],
  ['2 connected edges on 3', '1 2\n2 1\n', 2, 3, /not connected/],
  ['2 directed acyclic edges on 3', '1 2\n2 1\n', 2, 3, /cycle/],
])('%j refuses %j', (format, input, line, column, message) => {
  expect(readInput(parseFormat(format), input)).toMatchObject({
    line,
    column,
    message: expect.stringMatching(message),
  });
});

test('spacing within a line is forgiven, and spaces can be letters', () => {
  expect(readInput(parseFormat('0..9, 0..9\n1..9 chars in "a-c "'), ' 1  2 \n a b\n\n')).toBe('1 2\n a b\n');
});

test.each([
  ['N = 1..5\nn ints in 0..9', 2, /"n" is not defined/],
  ['N = 1..100,000', 1, /comma/],
  ['N = 1..5\nrepeat N:\nN ints in 0..9', 2, /indented/],
  ['N = 1..5\nN numbers', 2, /"ints in"/],
  ['1..10^10^10', 1, /out of range/],
])('the format %j is refused', (format, line, message) => {
  expect(() => parseFormat(format)).toThrow(
    expect.objectContaining({ line, message: expect.stringMatching(message) }),
  );
});
