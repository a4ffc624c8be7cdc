import { describe, expect, test } from 'vitest';
import { requireProgram } from '../testing/compilers.ts';
import { bare, linesOf } from '../testing/guessing.ts';
import { problem } from '../testing/sandbox.ts';

const LIST = 'The first line has n (1 ≤ n ≤ 6). The second has n integers a_i (1 ≤ a_i ≤ 9).';

/** A program that has its input as `words` and as `numbers`, and prints an expression. */
const printing = (expression, before = '') => `const assert = require('assert');
const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
const numbers = words.map(Number);
${before}
console.log(${expression});
`;
const casesOf = (...pairs) => pairs.map(([input, output]) => ({ input: linesOf(input), output }));
const pair = (brute, main, settings) => problem({ 'brute.js': brute, 'main.js': main }, settings);
const search = (box, inputs = 60) => box.callJson(['stress', 'p', '--inputs', `${inputs}`, '--seed', '1']);

describe('a crash of the brute force', () => {
  const SECOND = printing('numbers.slice(1).sort()[1].toFixed()');
  const list = { statement: LIST, cases: casesOf(['3/5 1 7', '5']) };

  test('does not hide that of the solution at n = 1', async () => {
    expect(await search(pair(SECOND, SECOND, list))).toMatchObject({
      outcome: 'failed',
      counterexample: { solution: 'main', verdict: 'RE', input: '1\n1\n', legality: 'stated' },
    });
  });

  test('does not hide that of the solution on a deep tree', async () => {
    const height = printing(
      'Math.max(...depths)',
      `const depths = [0];
for (const parent of numbers.slice(1)) depths.push(depths[parent - 1] + 1);
if (Math.max(...depths) > 150) throw new RangeError('too deep');`,
    );
    const settings = { format: 'n = 2..200\np = parents of n', cases: casesOf(['4/1 1 2', '2']) };
    expect(await search(pair(height, height, settings))).toMatchObject({
      outcome: 'failed',
      counterexample: { solution: 'main', verdict: 'RE', legality: 'stated' },
    });
  });

  test('is shown where the solution has none', async () => {
    const { counterexample } = await search(pair(SECOND, printing('numbers.slice(1).sort()[1] ?? 0'), list));
    expect(counterexample).toMatchObject({ solution: 'brute', verdict: 'RE', input: '1\n1\n' });
  });

  test('on a large input leaves that input uncompared', async () => {
    const brute = printing('numbers[1]', 'if (numbers[0] > 500) throw new RangeError();');
    const settings = { ...list, format: 'n = 1..900\nn ints in 1..9' };
    const box = pair(brute, printing('numbers[1]'), settings);
    const { counterexample, inputs, comparedInputs } = await search(box, 30);
    expect([counterexample, comparedInputs < inputs]).toEqual([null, true]);
  });

  test("rules an input out if it is Java's assert, which is off on a judge", async (context) => {
    requireProgram(context, 'javac');
    const brute = `public class Main { public static void main(String[] args) {
      int a = new java.util.Scanner(System.in).nextInt(); assert a != 2; System.out.println(a); } }`;
    const box = problem(
      { 'brute.java': brute, 'main.js': printing('numbers[0] === 2 ? 0 : numbers[0]') },
      { format: 'a = 1..3', cases: casesOf(['3', '3']) },
    );
    expect(await search(box)).toMatchObject({ counterexample: null, rejected: 1 });
  });

  test('rules an input out if it is a failed assert, also once the format is saved', async () => {
    const brute = printing('numbers[1]', 'assert(numbers[1] !== 2);');
    const box = pair(brute, printing('numbers[1] === 2 ? 0 : numbers[1]'), list);
    const before = await search(box, 20);
    expect(before.counterexample).toBeNull();
    expect(before.rejected).toBeGreaterThan(0);
    await box.call(['format', 'p', '--save']);
    const { outcome, inputs, rejected } = before;
    expect(await search(box, 20)).toMatchObject({ counterexample: null, outcome, inputs, rejected });
  });
});

describe('a remembered failure', () => {
  const cases = casesOf(['3 8', '11']);
  const format = 'a = 1..20, b = 1..9';
  const SUM = printing('numbers[0] + numbers[1]');
  const WRONG_PAST_9 = printing('numbers[0] > 9 ? 0 : numbers[0] + numbers[1]');

  test.each([
    ['a statement', { 'cases/p.yaml': { cases, statement: 'The only line has a and b (1 ≤ a, b ≤ 9).' } }],
    ['a bound', { 'cases/p.yaml': { cases, format: 'a = 1..9, b = 1..9' } }],
    [
      'a generator',
      { 'cases/p.yaml': { cases }, 'solutions/p/gen.js': 'console.log(1 + (process.argv[2] % 9), 1);' },
    ],
  ])('is dropped once %s rules it out', async (_, files) => {
    const box = pair(SUM, WRONG_PAST_9, { cases, format });
    expect((await search(box)).outcome).toBe('failed');
    box.write(files);
    // A search with a seed does not begin with the last failure.
    expect((await box.callJson(['stress', 'p', '--inputs', '4'])).counterexample).toBeNull();
    expect(await box.call(['run', 'p', '--case', 'last'])).toMatchObject({
      stderr: expect.stringContaining('there is none'),
    });
  });

  test('stays unsure on a second run, and once the format is saved', async () => {
    const box = pair(SUM, WRONG_PAST_9, { cases: casesOf(['3 8', '11'], ['9 1', '10']) });
    const unsure = { outcome: 'unsure', counterexample: { legality: 'unsure' } };
    expect(await search(box)).toMatchObject(unsure);
    const again = () => box.callJson(['stress', 'p', '--inputs', '4']);
    expect(await again()).toMatchObject(unsure);
    await box.call(['format', 'p', '--save']);
    expect(await again()).toMatchObject(unsure);
  });
});

describe('from the samples alone', () => {
  const LENGTH = printing('words[0].length');
  const word = { cases: casesOf(['abacaba', '7']) };

  test('a bug from 60 letters up is found, and shrinking keeps the letters', async () => {
    expect(await search(pair(LENGTH, printing('Math.min(59, words[0].length)'), word), 200)).toMatchObject({
      outcome: 'unsure',
      counterexample: { input: expect.stringMatching(/^[abc]{60}\n$/), brokenRules: ['length(S) <= 7'] },
    });
  });

  test('two sixes are found, though no sample has one', async () => {
    const sum = 'numbers[0] + numbers[1]';
    const cases = casesOf(['2 5', '7'], ['5 1', '6'], ['4 4', '8']);
    const box = pair(printing(sum), printing(`words.join() === '6,6' ? 0 : ${sum}`), { cases });
    expect(await search(box, 600)).toMatchObject({
      outcome: 'unsure',
      counterexample: { input: '6 6\n', brokenRules: ['A <= 5', 'B <= 5'] },
    });
  });

  test('a pass has no tick, and no input is of full size', async () => {
    const { stdout } = await pair(LENGTH, LENGTH, word).call([
      'stress',
      'p',
      '--inputs',
      '60',
      '--seed',
      '1',
    ]);
    expect(stdout).toMatch(/^\? No failure found[^]*length\(S\)\s<=\s7/);
    expect(stdout).not.toMatch(/full\ssize/);
  });
});

test('a pass has a tick only once its doubtful rule has been broken too', async () => {
  const format = 'n = 2..3\na = n distinct ints in 1..3  # a guess: a distinct';
  const box = pair(printing('numbers[1]'), printing('numbers[1]'), {
    format,
    cases: casesOf(['2/3 1', '3']),
  });
  expect(await search(box, 1)).toMatchObject({
    outcome: 'unsure',
    warnings: expect.arrayContaining([expect.stringMatching(/may be no rules: a distinct/)]),
  });
  expect((await search(box, 100)).outcome).toBe('passed');
});

test.each([
  ['numbers[1]', /M ints/, /5 ints/],
  ['5', /5 ints/, /M ints/],
])('a solution that reads %s numbers decides between two readings', async (count, wanted, other) => {
  const main = printing(`numbers.slice(2, 2 + ${count}).reduce((a, b) => a + b)`);
  const box = problem({ 'main.js': main }, { cases: casesOf(['70 5/11/42/23/94/35', '205']) });
  const { stdout } = await box.call(['format', 'p']);
  expect(bare(stdout)).toMatch(wanted);
  expect(stdout).not.toMatch(other);
});

test('a solution that asserts a rule of its own does not speak against the right reading', async () => {
  const brute = 'n = int(input())\na = input().split()\nassert len(set(a)) == n\nprint(n)';
  const box = problem({ 'brute.py': brute }, { cases: casesOf(['5/1 9 4 12 7', '5']) });
  expect(bare((await box.call(['format', 'p'])).stdout)).toMatch(/N ints/);
});
