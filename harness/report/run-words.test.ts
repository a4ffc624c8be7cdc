import { expect, test } from 'vitest';
import { problem, SUM_JS } from '../testing/sandbox.ts';

test('a verdict that no case may get is shown, and not the expected one before it', async () => {
  const cases = ['1', '2'].map((input) => ({ name: `n${input}`, input, output: '0' }));
  const box = problem(
    { 'a.js': "console.log(1); process.exitCode = require('fs').readFileSync(0, 'utf8') - 1;" },
    { cases, expect: { a: { some: 'WA', never: 'RE' } } },
  );
  const { stdout } = await box.call(['run', 'p']);
  expect(stdout).toMatch(/^✗ Runtime error.* on n2, but no case may get RE\n +input +2\n[^]*--case n2/);
});

test.each([
  [{}, '2 of 3 solutions are not judged'],
  [{ 'd.js': 'console.log(0)' }, '3 of 4 solutions fail or are not judged'],
])(
  'a solution that is not judged is not said to fail, and has no row in a chart (%#)',
  async (more, words) => {
    const box = problem(
      { 'a.js': SUM_JS, 'b.rs': '', 'c.rs': '', ...more },
      {},
      { 'judge.yaml': 'languages: { rust: { compile: "no-such-rustc -o {binary} {source}" } }' },
    );
    const { stdout } = await box.call(['run', 'p', '--html', 'page.html']);
    expect(stdout.replaceAll('\n', ' ')).toContain(words);
    const labels = box.read('page.html').match(/>[abc]<\/text>/g);
    expect(new Set(labels)).toEqual(new Set(['>a</text>']));
  },
);
