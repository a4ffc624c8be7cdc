import { expect, test } from 'vitest';
import { seededRandom } from '../../../util/stats/random.ts';
import { generate, largestSize } from '../generate.ts';
import { parseFormat } from '../../language/parse-format.ts';
import { readInput } from '../../language/read-input.ts';
import { partsOf } from './parts.ts';
import { describeRecipe, isFullRecipe, recipeAt, styleNames, themesOf } from './recipes.ts';

function make(format, recipe, constants = []) {
  return generate(format, seededRandom(1), { size: largestSize(format), mode: 'full', recipe, constants });
}

/** The inputs of a format's themes, with `/` between lines. */
function themed(text) {
  const format = parseFormat(text);
  return themesOf(format).map((recipe) => make(format, recipe).trim().replaceAll('\n', '/'));
}

test.each([
  ['N = 1..4\nN ints in 1..4', ['4/4 4 4 4', '4/1 2 3 4', '4/4 3 2 1', '4/1 1 1 1', '4/1 4 1 4', '3/4 3 2']],
  ['N = 1..3\nrepeat N: 1..3', ['3/1/2/3', '3/3/2/1']],
  ['N = 1..4\npermutation of N', ['4/1 2 3 4', '4/4 3 2 1']],
  ['N = 2..4\ntree on N, 1..9', ['4/1 2 9/2 3 9/3 4 9', '4/3 4 1/2 3 5/1 2 9', '4/1 2 9/1 3 5/1 4 1']],
  ['N = 2..5\nparents of N', ['5/1 2 3 4', '5/1 1 1 1', '5/1 1 2 2', '5/1 1 3 3']],
  ['N = 2..3, Q = 1..2\ntree on N\nrepeat Q: 1..N, 1..N', ['3 2/1 2/2 3/1 3/1 3']],
  ['N = 2..3, M = 1..4\n1..N\nM edges on N', ['3 4/1/1 2/2 3/1 2/2 3']],
  ['N = 1..9, Q = 1..1\nrepeat Q: L = 1..N, L..N', ['9 1/1 9', '9 1/9 9']],
  ['1..4 chars in "ab"', ['aaaa', 'bbbb', 'abab', 'aabb', 'baa', 'aaab']],
  ['N = 1..5, M = 1..3\nrepeat N: M chars in "01"', ['5 3/111/111/111/111/111', '5 3/111/001/111/100/111']],
  ['N = 1..1000', ['1000', '999', '997', '961', '1']],
])('the first shapes of %j', (format, wanted) => {
  expect(themed(format)).toEqual(expect.arrayContaining(wanted));
});

test('a limit on a sum gives one huge test, and many tiny ones', () => {
  const sizes = themed('T = 1..50\nrepeat T:\n  N = 1..1000\n  N ints in 1..9\nwhere sum(N) <= 1000').map(
    (input) => input.split('/').filter((_, line) => line % 2 === 1),
  );
  expect(sizes).toContainEqual(['1000']);
  expect(sizes.some((tests) => tests.length === 50 && tests.every((size) => size < 5))).toBe(true);
});

test.each(['<= 9000', '== 9000', '>= 9000'])(
  'very many tests keep a sum %s, though some are copies',
  (rule) => {
    const format = parseFormat(`T = 1..3000\nrepeat T:\n  N = 1..20\n  N ints in 1..9\nwhere sum(N) ${rule}`);
    const inputs = themesOf(format)
      .filter((recipe) => recipe.includes('bounds'))
      .map((recipe) => make(format, recipe));
    expect(inputs.map((input) => readInput(format, input))).toEqual(inputs);
    expect(new Set(inputs.map((input) => parseInt(input)))).toEqual(new Set([3000]));
  },
);

test('a dependent bound is reached', () => {
  const heads = themed('N = 2..100, M = N-1..min(N*(N-1)/2, 500)\nM simple connected edges on N');
  expect(heads.map((input) => input.split('/')[0])).toEqual(expect.arrayContaining(['100 500', '32 496']));
});

test("a solution's constants come up, with their neighbours", () => {
  const values = make(parseFormat('200 ints in 0..10^9'), ['notable'], [77_777n]).split(/\s/);
  expect(values).toEqual(expect.arrayContaining(['77776', '77777', '77778']));
});

test('keys for unordered_map share a bucket', () => {
  const keys = make(parseFormat('10^5 ints in 1..10^9'), ['hashCpp']).trim().split(' ');
  expect(new Set(keys.filter((key) => key % 42_043 === 0)).size).toBeGreaterThan(20_000);
});

const FORMATS = [
  'N = 1..30, K = 1..N\nN distinct ints in -50..50\nN sorted ints in 0..10^18',
  'N = 1..12, M = 0..N*(N-1)/2\nM simple directed acyclic edges on N, W = 1..9',
  'N = 2..12, M = N-1..N*(N-1)/2\nM simple connected edges on 0..N-1\nS = 1..N, E = 1..N\nwhere S != E',
  'N = 2..9, M = 2..9\nrepeat N: M chars in ".#S"\nwhere count("S") == 1',
  'T = 1..9\nrepeat T:\n  N = 1..40\n  A = N ints in 1..9\n  where sum(A) <= 100\nwhere sum(N) <= 40',
  'N = 1..9, Q = 1..20\nrepeat Q: "add", 1..N, -9..9 | "ask", L = 1..N, L..N',
  'repeat 1..20 distinct: 0..9, 0..9\n0, 0',
  'let K = 1..7\n3^K, 1..20 text in "a-c", ',
].map((text) => text.replace(/, $/, ''));

test.each(FORMATS)('every style of %j comes in turn, and makes what the format reads', (text) => {
  const format = parseFormat(text);
  const recipes = Array.from({ length: 19 + 26 * partsOf(format).all.length }, (_, index) =>
    recipeAt(format, index, seededRandom(2, index)),
  );
  for (const part of partsOf(format).all) {
    expect(new Set(recipes.map((recipe) => recipe[part.index]))).toEqual(new Set(styleNames(part)));
  }
  const inputs = recipes.map((recipe) => make(format, recipe)).filter((input) => typeof input === 'string');
  expect(inputs.length).toBeGreaterThan(0.9 * recipes.length);
  expect(inputs.filter((input) => readInput(format, input) !== input)).toEqual([]);
});

test('a shape is put in words, and is of full size only with its counts', () => {
  const format = parseFormat('N = 2..99, Q = 1..99\ntree on N, 1..9\nrepeat Q: 1..N, 1..N');
  const [first, ...rest] = themesOf(format);
  expect(describeRecipe(format, first)).toBe(
    'N, Q: as large as can be; tree: a path; edges: in order from the first vertex; weights: the largest; pairs: from the first to the last',
  );
  const isFull = (recipe) => /^9[89] 9[89]\n/.test(make(format, recipe));
  expect(rest.map((recipe) => isFullRecipe(format, recipe))).toEqual(rest.map(isFull));
});

test('a name among the extras of edges outlives them', () => {
  expect(themed('N = 2..3\ntree on N, W = 1..9\nW..W')[0]).toBe('3/1 2 9/2 3 9/9');
});

test.each([1500, 2048, 3000, 5000, 9001])(
  'strings of %i letters collide under a hash modulo 2^64',
  (length) => {
    const hashOf = (text) =>
      Array.from(text).reduce(
        (hash, letter) => BigInt.asUintN(64, 131n * hash + BigInt(letter.charCodeAt(0))),
        0n,
      );
    const format = parseFormat(`${length} chars in "a-z"\n${length} chars in "a-z"`);
    const recipe = themesOf(format).find((names) => names.includes('thueMorse'));
    const [first, second] = generate(format, seededRandom(1), { size: length, mode: 'full', recipe }).split(
      '\n',
    );
    const others = length > 4096 ? [second, Array.from(first).reverse().join('')] : [second];
    expect(others.map((other) => [other === first, hashOf(other)])).toEqual(
      others.map(() => [false, hashOf(first)]),
    );
    const [front, back] = [first.slice(0, length >> 1), first.slice(-(length >> 1))];
    expect([front === back, hashOf(front) === hashOf(back)]).toEqual([false, length >= 2048]);
  },
);
