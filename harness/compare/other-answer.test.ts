/** With no statement and no `compare`, nothing has told whether a problem says "print any". */
import { expect, test } from 'vitest';
import { problem, sandbox, solutionsOf } from '../testing/sandbox.ts';
import { bytesOf } from './bytes.ts';
import { looksLikeOtherAnswer } from './other-answer.ts';

test.each([
  ['1 2 3', '3 1 2', true],
  ['1 2\r\n3 4\r\n\r\n', '3 4\n1 2', true],
  ['aab', 'aba', true],
  ['1 5\n2 2', '2 4\n2 2', true],
  ['10\n1 2 5', '10\n1 3 4 5', true],
  ['2\n0110', '2\n1001', true],
  ['YES\n2\n1 2\nNO', 'Yes\n3\n1 2 3\nNo', true],
  ['-1\n1 2', '-1\n2 1', true],
  ['3', '4', false],
  ['12', '21', false],
  ['100', '101', false],
  ['3\n5', '3\n6', false],
  ['3\n100', '3\n101', false],
  ['3 5', '3 6', false],
  ['Case #1: 5', 'Case #1: 6', false],
  ['Alice\nBob', 'Alice\nAlice', false],
  ['10\n1 2 5', '11\n1 3 5', false],
  ['YES\nNO', 'NO\nYES', false],
  ['YES\n1 2', 'YES', false],
  ['1 2', '-1', false],
  ['1 2', 'NaN NaN', false],
  ['1 2 3', '1 2', false],
  ['1 2', '', false],
])('%j printed as %j may be another answer: %s', (expected, actual, mayBe) => {
  expect(looksLikeOtherAnswer(bytesOf({ text: expected }), bytesOf({ text: actual }))).toBe(mayBe);
});

const SWAPPED = { 'a.js': 'console.log("2 1")' };
const PAIR = { name: 'pair', input: '3', output: '1 2' };

test.each([
  ['https://codeforces.com/contest/9998/problem/B', 'tokens'],
  ['https://open.kattis.com/problems/pair', 'kattis'],
  ['https://judge.example/task/2', 'tokens'],
])('after Competitive Companion on %s, it is ? and no pass', async (url, strict) => {
  const box = sandbox({ ...SWAPPED, 'p.json': JSON.stringify({ name: 'Pair', url, tests: [PAIR] }) });
  await box.call(['import', 'p.json', '--id', 'p']);
  expect(await box.callJson(['run', 'p', 'a.js'])).toMatchObject({
    outcome: 'unsure',
    doubts: [expect.stringContaining(`"compare: ${strict}"`)],
    exitCode: 1,
  });
});

test('each command shows the doubt, and none passes', async () => {
  const box = sandbox({ 'cases/1-A.yaml': { cases: [PAIR] }, 'solutions/1-A/a.js': SWAPPED['a.js'] });
  for (const [words, shown] of [
    ['run A --junit j.xml', /^\? Wrong answer \(not sure\) on pair[^]*compare:\s+special/],
    ['run 1', /1 not sure[^]*\? 1-A +Wrong answer \(not sure\)/],
    ['bundle A -o Main.js', /^\? Wrong answer \(not sure\)[^]*Nothing was written/],
    ['bench A', /\? a is not ranked/],
  ]) {
    const { stdout, stderr, exitCode } = await box.call(words.split(' '));
    expect([words, exitCode, stdout + stderr]).toEqual([words, 1, expect.stringMatching(shown)]);
  }
  expect(box.exists('Main.js')).toBe(false);
  expect(box.read('j.xml')).toContain('<failure type="WA"');
  expect(await box.judge(['exec', 'A', '--case', 'pair'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('? Wrong answer (not sure)'),
  });
});

test.each([
  [{ compare: 'tokens' }, 'failed', 1],
  [{ statement: 'Print both in order.' }, 'failed', 1],
  [{ compare: 'special' }, 'unsure', 0],
  [{ expect: { a: 'WA' } }, 'passed', 0],
  [{ cases: [{ input: '3', output: '2.0000001 1' }] }, 'unsure', 1],
])('under %j the outcome is %s', async (settings, outcome, exitCode) => {
  const box = problem(SWAPPED, { cases: [PAIR], ...settings });
  expect(await box.callJson(['run'])).toMatchObject({ outcome, exitCode });
});

test('a sure failure decides, though one in doubt comes first', async () => {
  const box = problem(SWAPPED, { cases: [PAIR, { name: 'none', input: '1', output: '-1' }] });
  expect(solutionsOf(await box.run())[0].outcome).toBe('failed');
  expect((await box.call(['run'])).stdout).toMatch(/^✗ Wrong answer on none/);
});

test.each([
  ['2 1', 'unsure'],
  ['1 3', 'failed'],
])('with no reference, variants that print "1 2" and %j are marked as %s', async (output, outcome) => {
  const box = problem(
    { 'a.js': `console.log("${output}")`, 'b.js': 'console.log("1 2")' },
    { format: '1..9', cases: [PAIR] },
  );
  expect(await box.callJson(['stress', 'p', '--no-stored', '--inputs', '5', '--seed', '1'])).toMatchObject({
    outcome,
    counterexample: { contradiction: 'variants' },
  });
});

test.each([
  ['2 1', 'unsure', /^\? a: Wrong answer \(not sure\)[^]*compare:\s+special/],
  ['1 3', 'failed', /^✗ a: Wrong answer\n/],
])('stress marks the output %j as %s', async (output, outcome, shown) => {
  const solutions = { 'a.js': `console.log("${output}")`, 'brute.js': 'console.log("1 2")' };
  const box = problem(solutions, { format: '1..9', cases: [PAIR] });
  const search = ['stress', 'p', '--no-stored', '--inputs', '5', '--seed', '1'];
  expect(await box.callJson(search)).toMatchObject({ outcome, exitCode: 1 });
  expect((await box.call(search)).stdout).toMatch(shown);
});
