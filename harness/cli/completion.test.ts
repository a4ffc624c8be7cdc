import { expect, test } from 'vitest';
import { problem } from '../testing/sandbox.ts';

test.each([
  ['zsh and fish', ['p', '--case=sm'], '--case=small'],
  ['bash, at the =', ['p', '--case', '='], 'small'],
  ['bash, after another value', ['--jobs', '=', '2', 'p', '--case', '=', 'sm'], 'small'],
])('a value after = is completed as %s send it', async (_, words, offered) => {
  const box = problem({}, {}, { 'cases/2.yaml': 'cases: []' });
  expect((await box.judge(['completion', '--for', '--', 'run', ...words])).stdout).toBe(offered);
});
