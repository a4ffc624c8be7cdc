import { expect, test } from 'vitest';
import { requireProgram } from '../testing/compilers.ts';
import { problem } from '../testing/sandbox.ts';

test('a crash far outside an array shrinks to the first step outside it', async (context) => {
  requireProgram(context, 'gcc');
  const source = `#include <stdio.h>\n#include <stdlib.h>
    int main() {
      int n, m, *volatile a = calloc(1, sizeof *a);
      scanf("%d %d", &n, &m);
      volatile int stray = a[(n < m ? n : m) - 1];
      puts("0");
    }`;
  const settings = { format: 'N = 1..10^7, M = 1..10^7', cases: [{ input: '9000000 9000000', output: 0 }] };
  const box = problem({ 'a.c': source }, settings);
  const { counterexample } = await box.json(['stress', 'p', '--seed', '1', '--inputs', '200']);
  expect(counterexample).toMatchObject({ verdict: 'RE', reason: 'OutOfBounds', input: '2 2\n' });
});
