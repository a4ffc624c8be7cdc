import { expect, test } from 'vitest';
import { parseFormat } from '../../format/language/parse-format.ts';
import { readInput } from '../../format/language/read-input.ts';
import { testLoopIn } from '../../format/language/tests.ts';
import { packingOf } from '../../format/make/packing.ts';
import { problem } from '../../testing/sandbox.ts';
import { seededRandom } from '../../util/stats/random.ts';
import { NewTests } from '../making/new-tests.ts';
import { Pace } from './pack-pace.ts';

const LISTS = 'T = 1..2000\nrepeat T:\n  N = 1..9\n  N ints in 1..99\nwhere sum(N) <= 15000';

test.each([
  [LISTS, 1000],
  ['T = 3..100\nrepeat T:\n  N = 1..99\n  permutation of N', 100],
  ['T = 1..999\nrepeat T:\n  S = 1..99 chars in "a-z"\nwhere sum(length(S)) <= 900', 100],
  ['T = 1..999\nT ints in 1..10^9 one per line', 100],
  ['T = 1..999\nrepeat T: N = 1..10^5, 1..N\nwhere sum(N) <= 10^5', 500],
  ['T = 1..999, 1..9\nrepeat T:\n  A = 1..99, B = 1..99\n  where A != B', 999],
  ['repeat 1..999: 0..99, 0..99\n0, 0', 10],
])('%j takes %i different tests at once, and no more than is legal', (text, count) => {
  const format = parseFormat(text);
  const packing = packingOf(testLoopIn(format), 12, seededRandom(1));
  const maker = new NewTests(packing.test);
  const draw = (stream) => maker.draw({ seed: 1, stream, draws: 1500, size: 8, bits: 32 });
  const tests = [...draw(1), ...draw(2)].filter((one) => one !== '0 0\n');
  expect(new Set(tests).size).toBe(tests.length);
  expect(tests.length).toBeGreaterThan(count);
  expect(packing.inputOf(tests.slice(0, count))).toBeDefined();
  for (const length of [1, 2, 3, count, count + 1, 2 * count, tests.length]) {
    const input = packing.inputOf(tests.slice(0, length));
    expect(input && readInput(format, input)).toBe(input);
  }
});

/** `answer` is an expression of a test's list `a`, and of the lists `before` it. */
const solving = (answer, check = '') => `const assert = require('assert');
  const lines = require('fs').readFileSync(0, 'utf8').trim().split('\\n');
  const before = [], answers = [];
  for (let at = 2; at < lines.length; at += 2) {
    const a = lines[at].split(' ').map(Number), sum = a.reduce((x, y) => x + y);
    ${check}
    answers.push(${answer});
    before.push(sum);
  }
  console.log(answers.join('\\n'));`;

const RARE = 'a.length === 5 && sum === 211';

function search(answer, { check, settings = { format: LISTS }, files } = {}) {
  const solutions = { 'brute.js': solving('sum', check), 'a.js': solving(answer) };
  const cases = [{ input: '2\n1\n5\n2\n3 4', output: '5\n7' }];
  const box = problem(solutions, { cases, reference: 'brute', ...settings }, files);
  return box.json(['stress', 'p', '--seed', '1', '--inputs', '600']);
}

test('a few hundred inputs compare many thousands of tests', async () => {
  const { exitCode, inputs, comparedTests } = await search('sum');
  expect([exitCode, inputs]).toEqual([0, 600]);
  expect(comparedTests).toBeGreaterThan(10_000);
});

test.each([
  ['one rare test', `${RARE} ? 0 : sum`, /^1\n5\n.*\n$/],
  [
    'two tests that are far apart',
    `${RARE} && before.some((other) => other % 100 === 3) ? 0 : sum`,
    /^2\n.*\n.*\n5\n.*\n$/,
  ],
])('a pack that fails for %s shrinks to that', async (_, answer, input) => {
  const { counterexample } = await search(answer);
  expect(counterexample).toMatchObject({
    verdict: 'WA',
    origin: expect.stringMatching(/^pack/),
    input: expect.stringMatching(input),
  });
});

test('a pack that hangs on one test shrinks to that test', async () => {
  const settings = { format: LISTS, limits: { time: '400ms', languageBonus: false } };
  const { counterexample } = await search(`(() => { while (${RARE}); return sum; })()`, { settings });
  expect(counterexample).toMatchObject({ verdict: 'TLE', input: expect.stringMatching(/^1\n5\n.*\n$/) });
});

test('tests that a hook refuses are left out of the packs, though they are many', async () => {
  const files = {
    'cases/p/problem.ts': 'export const valid = (input: string) => !/^2$/m.test(input.slice(2));',
  };
  const { comparedTests } = await search('sum', { files });
  expect(comparedTests).toBeGreaterThan(3000);
});

test('packs and their tests stay smaller once the reference has been too slow', () => {
  const pace = new Pace(1, 10_000);
  const pass = () => Array.from({ length: 9 }, () => pace.noteTurn(0));
  pass();
  expect([pace.count, pace.size, pace.bits]).toEqual([8000, 8, 32]);
  pace.noteUnanswered(3000);
  pass();
  expect([pace.count, pace.size, pace.bits]).toEqual([1500, 6, 16]);
});

test('a format that is guessed is packed too', async () => {
  const statement = `The first line contains t (1 ≤ t ≤ 2000), the number of test cases.
The first line of each test case contains n (1 ≤ n ≤ 9). The second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 99).`;
  const { comparedTests } = await search('sum', { settings: { statement } });
  expect(comparedTests).toBeGreaterThan(10_000);
});

test('tests that an assert refuses do not hide the rest', async () => {
  const { comparedTests, rejected } = await search('sum', { check: 'assert(sum !== 7 * 11);' });
  expect(rejected).toBeGreaterThan(0);
  expect(comparedTests).toBeGreaterThan(3000);
});

test('an input that an assert refuses gets no real process', async () => {
  const brute = `import sys
n = int(input())
if '__cached__' in globals() and n % 3: sys.exit('Only a real process has that name.')
assert n % 3 == 0
print(n)`;
  const settings = { format: 'N = 0..99', cases: [{ input: '3', output: '3' }], reference: 'brute' };
  const box = problem({ 'brute.py': brute, 'a.py': 'print(input())' }, settings);
  const result = await box.json(['stress', 'p', '--seed', '1', '--inputs', '200']);
  expect(result).toMatchObject({ exitCode: 0, counterexample: null });
  expect(result.rejected).toBeGreaterThan(50);
});

test('the number of tests that no line counts is not given as their size', async () => {
  const source = "console.log(require('fs').readFileSync(0, 'utf8').length)";
  const settings = {
    statement: 'The input consists of several test cases.',
    format: 'repeat 1..50: A = 1..30, B = 1..30\n0, 0',
    cases: [{ input: '1 2\n0 0\n', output: '8' }],
    reference: 'brute',
  };
  const box = problem({ 'brute.js': source, 'a.js': source }, settings);
  const { comparedUpTo } = await box.json(['stress', 'p', '--seed', '1', '--inputs', '60']);
  expect(comparedUpTo).toMatch(/^A = \d+, B = \d+$/);
});
