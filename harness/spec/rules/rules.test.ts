import { describe, expect, test } from 'vitest';
import { generate, largestSize } from '../../format/make/generate.ts';
import { linesOf } from '../../testing/guessing.ts';
import { seededRandom } from '../../util/stats/random.ts';
import { withOwnRules } from '../answers.ts';
import { Values } from '../input/values.ts';
import { specOf } from '../spec.ts';
import { parseTyped } from '../typed.ts';

const LIST = 'n = 2..5000, x = 1..10^6/a = n ints in 0..10^6';
const TESTS = 't = 1..100/repeat t:/  n = 1..5000/  a = n ints in 1..9';
const STRING = 's = 1..5000 chars in "a-z"/q = 1..3000/repeat q: l = 1..9999, r = 1..9999';
const GRAPH = 'n = 2..2000, m = 1..3000/repeat m: u = 1..n, v = 1..n';
const TREE = 'n = 2..2000/repeat n-1: u = 1..n, v = 1..n';
const GRID = 'n = 2..60/repeat n: g = n chars in ".#S"';
const COMMANDS = 'q = 1..3000/repeat q: "push", x = 1..9 | "pop"';

const specFor = (format) => specOf({ format: linesOf(format) }, []);

/** A format, a rule as it is typed, an input that keeps it, and one that breaks it. */
const RULES = [
  [LIST, 'a_i < x', '2 5/4 0', '2 5/4 5'],
  [LIST, 'a[i] ≤ n - i', '3 1/2 1 0', '3 1/2 1 1'],
  [LIST, '2 <= x <= 10^18', '2 1000000000000000000/1 1', '2 1/1 1'],
  [LIST, '$1 \\le N \\le 2 \\cdot 10^3$', '1 1/7', `2001 1/${'7 '.repeat(2001)}`],
  [LIST, 'n * x <= 200,000', '2 100000/1 1', '2 100001/1 1'],
  [LIST, 'sum(a) is even', '2 1/3 5', '2 1/3 4'],
  [LIST, 'the sum of a_i is odd', '2 1/3 4', '2 1/3 5'],
  [LIST, 'max(a) < x', '2 5/4 0', '2 5/4 5'],
  [LIST, '|a_i| <= 10^2', '2 1/-100 100', '2 1/-101 0'],
  [LIST, 'n <= 9 and x <= 10^9', '2 1000000000/1 1', '2 1000000001/1 1'],
  [LIST, 'n is odd', '3 1/1 1 1', '2 1/1 1'],
  [LIST, 'x is a multiple of n', '2 6/1 1', '2 7/1 1'],
  [LIST, 'x is prime', '2 7/1 1', '2 9/1 1'],
  [LIST, 'x != n', '2 3/1 1', '2 2/1 1'],
  ['a = 1..9, b = 1..9, c = 1..9', 'a, b, c are distinct', '1 2 3', '1 2 1'],
  ['n = 1..900/repeat n: a = 1..3, b = 1..3, c = 1..3', 'a, b, c differ', '2/1 2 3/1 2 3', '1/1 2 1'],
  [LIST, 'a distinct', '2 1/1 2', '2 1/1 1'],
  [LIST, 'all a_i are pairwise different', '2 1/1 2', '2 1/1 1'],
  [LIST, 'a_i < a_{i+1}', '2 1/1 2', '2 1/2 2'],
  [LIST, 'a is non-increasing', '2 1/2 2', '2 1/1 2'],
  [LIST, 'a is 0 or 5', '2 1/5 0', '2 1/5 1'],
  [LIST, 'a is a permutation', '2 1/2 1', '2 1/3 1'],
  [LIST, 'a_1 = 1', '2 1/1 3', '2 1/3 1'],
  [LIST, 'a[n] = 0', '2 1/3 0', '2 1/0 3'],
  [LIST, 'gcd(n, x) = 1', '2 3/1 1', '2 4/1 1'],
  [LIST, 'n and x are coprime', '2 3/1 1', '2 4/1 1'],
  [LIST, 'a with first 0', '2 1/0 3', '2 1/3 0'],
  [LIST, 'count(a, 0) < count(a)', '2 1/0 3', '2 1/0 0'],
  ['n = 1..5000/b = n ints in 1..10^6/x = 1..10^6', 'b_i < x', '2/4 1/5', '2/4 5/5'],
  [TESTS, 'sum(n) <= 3000', '2/1/9/1/9', `2/1/9/3000/${'1 '.repeat(3000)}`],
  [TESTS, 'sum(a) >= 2', '2/1/2/2/1 1', '2/1/2/1/1'],
  [STRING, 'l <= r <= |s|', 'abc/1/2 3', 'abc/1/2 4'],
  [STRING, 'r <= the length of s', 'abc/1/2 3', 'abc/1/2 4'],
  [STRING, 'len(s) <= 300', 'abc/1/1 1', `${'a'.repeat(301)}/1/1 1`],
  [STRING, "s in 'abc'", 'abc/1/1 1', 'abd/1/1 1'],
  [STRING, 's is "yes" or "no"', 'no/1/1 1', 'on/1/1 1'],
  [STRING, 'l, r distinct', 'a/2/1 2/2 1', 'a/2/1 2/1 2'],
  [STRING, 'l == 1 or r == 1', 'a/1/1 2', 'a/1/2 2'],
  ['s = 1..5000 chars in "0-9"', 's has no leading zero', '100', '010'],
  ['x = 0.00..9.99', 'x <= 2.5', '2.50', '2.51'],
  [GRAPH, 'u, v simple', '3 2/1 2/3 2', '3 2/1 2/2 1'],
  [GRAPH, 'u, v connected', '3 2/1 2/3 2', '3 2/1 2/2 1'],
  [GRAPH, 'u, v directed acyclic', '3 3/1 2/2 3/1 3', '3 3/1 2/2 3/3 1'],
  [GRAPH, 'u < v', '3 1/1 2', '3 1/2 2'],
  [TREE, 'u, v tree', '3/1 2/3 2', '3/1 2/2 1'],
  [GRID, 'count("S") = 1', '2/S./..', '2/S./.S'],
  [GRID, 'g with border "#"', '3/###/#.#/###', '3/###/#../###'],
  [GRID, 'g symmetric', '2/.#/#S', '2/.#/S#'],
  ['n = 1..50/repeat n: g = n ints in 1..10^6', 'g all distinct', '2/1 2/3 4', '2/1 2/3 1'],
  [COMMANDS, 'so far count("pop") <= count("push")', '2/push 1/pop', '2/pop/push 1'],
];

describe.each(RULES)('under %j, the rule %j', (format, typed, kept, broken) => {
  const keepsAll = ({ layout }, rules, input) => rules.every((rule) => rule.holds(Values.of(layout, input)));

  test('tells an input that keeps it from one that does not', () => {
    const spec = specFor(format);
    const rules = parseTyped(typed, spec.layout);
    expect([kept, broken].map((input) => keepsAll(spec, rules, linesOf(input)))).toEqual([true, false]);
    expect(rules.flatMap(({ text }) => parseTyped(text, spec.layout)).map(({ text }) => text)).toEqual(
      rules.map(({ text }) => text),
    );
  });

  test('holds on every input that is made, at full size too', () => {
    const before = specFor(format);
    const spec = withOwnRules(before, parseTyped(typed, before.layout));
    const sizings = [1, 2, 3, 5, 8, 30].map((size) => ({ size, mode: 'varied' }));
    const rules = spec.rules.map(({ rule }) => rule);
    expect(spec.unkept.map(({ text }) => text)).toEqual([]);
    for (const [stream, sizing] of [...sizings, { size: largestSize(spec.format), mode: 'full' }].entries()) {
      const input = generate(spec.format, seededRandom(1, stream), sizing);
      expect(keepsAll(spec, rules, input), `${spec.format.text}${input.slice(0, 200)}`).toBe(true);
    }
  });
});

test('a cell that a later line names is checked', () => {
  const { layout } = specFor(`${GRID}/x = 1..n, y = 1..n`);
  const [rule] = parseTyped("g[x][y] = '.'", layout);
  const kept = ['2/#./##/1 2', '2/#./##/2 1'].map((input) => rule.holds(Values.of(layout, linesOf(input))));
  expect([rule.text, ...kept]).toEqual(['g at x, y is "."', true, false]);
});

test.each([
  ['b_i < x', 'no value named b_i. Its names are n, x, a.'],
  ['x distinct', 'x is one value'],
  ['n in "ab"', 'n is not a string'],
  ['1 < 2', 'names no value'],
  ['a_i != a_{i+1}', 'no value named a_{i+1}'],
  ['max(a) > 2', 'Write an assert'],
  ['n <=', 'expected a number or a name'],
])('%j is refused', (typed, cause) => {
  expect(() => parseTyped(typed, specFor(LIST).layout)).toThrow(cause);
});
