import { expect, test } from 'vitest';
import { problem, SUM_JS } from '../../testing/sandbox.ts';

const CASES = Array.from({ length: 19 }, (_, at) => ({ input: `${at} 1`, output: at + 1 }));
const GRID = { input: '1\n'.repeat(100), output: 0 };
const DRAW = {
  'cases/p/problem.ts':
    "export const draw = () => ({ cells: Array(100).fill(Array(100).fill({ style: 'solid' })) });",
};

test('a CE comes with its message, and fills no table', async () => {
  const { stdout } = await problem({ 'a.c': 'int main() { oops }' }, { cases: CASES }).call(['run']);
  expect(stdout.split('\n').slice(0, 2)).toEqual([
    '✗ Compile error',
    expect.stringMatching(/compiler .*a\.c/),
  ]);
});

test.each([
  ['TLE', 'for (;;);'],
  ['MLE', 'for (const all = [];;) all.push(Buffer.alloc(1 << 24, 1));'],
])('a %s shows the first lines of a large input, and no picture', async (verdict, source) => {
  const limits = { time: verdict === 'TLE' ? '200ms' : '9s', memory: '128MB', languageBonus: false };
  const { stdout } = await problem({ 'a.js': source }, { cases: [GRID], limits }, DRAW).call(['run']);
  expect(stdout).toMatch(
    new RegExp(`exceeded on case-1\\n  input +1\\n( +1\\n){3} +… \\(200 bytes in all\\)\\n\\n`),
  );
});

test('a picture is drawn once, however many variants fail on it', async () => {
  const { stdout } = await problem({ 'a.js': '', 'b.js': '' }, { cases: [GRID] }, DRAW).call(['run']);
  expect([
    stdout.match(/: Wrong answer on case-1\n +input/g).length,
    stdout.match(/picture/g).length,
  ]).toEqual([2, 1]);
});

test('Markdown has the details and the warnings too, and keeps output inside its fence', async () => {
  const box = problem({ 'a.js': 'console.log("```")', 'b.js': SUM_JS }, { format: '5..9, 5..9' });
  const { stdout } = await box.call(['run', '--markdown']);
  expect(stdout).toMatch(
    /^✗ a: Wrong answer on small\n\n````\n[^]*output +```\n +rerun.*\n````\n[^]*\| ✓ b \| AC[^]*Warning: Case small/,
  );
});
