import { execa } from 'execa';
import { expect, test } from 'vitest';
import { requireProgram } from '../../testing/compilers.ts';
import { deepC, deepJs, deepRust } from '../../testing/recursion.ts';
import { CLI, firstCasesOf, problem, verdictsOf } from '../../testing/sandbox.ts';

const MAY_BE_THE_MACHINE = {
  doubt: expect.stringContaining("This machine's limit on the stack may be the cause"),
};

/** Runs a command under the hard limit that macOS has. */
async function onSmallStack({ root }, args = ['run']) {
  const words = [
    '-c',
    'ulimit -Ss 8176; ulimit -Hs 65520; exec "$@"',
    'bash',
    process.execPath,
    CLI,
    ...args,
    '--json',
  ];
  return JSON.parse((await execa('bash', words, { cwd: root, reject: false })).stdout);
}

test.each(['baekjoon', 'atcoder'])("Node's flag fits the real stack on %s", async (judge) => {
  const box = problem({ 'deep.js': deepJs(400_000), 'endless.js': deepJs(1e9) }, { judge });
  expect(firstCasesOf(await onSmallStack(box))).toMatchObject({
    deep: { verdict: 'AC' },
    endless: { verdict: 'RE', reason: 'StackSizeExceeded', ...MAY_BE_THE_MACHINE },
  });
});

test("C and C++ get the judge's stack, and no more", async () => {
  const box = problem(
    {
      'c.c': deepC(200_000),
      'cpp.cpp': deepC(200_000),
      'past.c': deepC(300_000),
      'exits.c': 'int main() { return 7; }',
    },
    { judge: 'codeforces', limits: { time: '10s', memory: '1GB' } },
  );
  const cases = firstCasesOf(await onSmallStack(box));
  expect(cases).toMatchObject({
    c: { verdict: 'AC' },
    cpp: { verdict: 'AC' },
    past: { verdict: 'RE' },
    exits: { reason: 'exit code 7' },
  });
  expect(cases.past.detail.hint ?? cases.past.doubt).toBeUndefined();
});

test('so does Rust', async (context) => {
  requireProgram(context, 'rustc');
  const box = problem({ 'deep.rs': deepRust(150_000) });
  expect(firstCasesOf(await onSmallStack(box)).deep.verdict).toBe('AC');
});

test('a program with no main is still CE', async () => {
  expect(verdictsOf(await onSmallStack(problem({ 'a.c': 'int f;' })))).toEqual({ a: 'CE' });
});

test('an overflow that cannot be prevented is named, and the machine with it', async (context) => {
  requireProgram(context, 'python3');
  const source = `import functools, sys
sys.setrecursionlimit(10**7)
@functools.lru_cache(None)
def dive(n): return n and dive(n - 1)
print(dive(10**6) + 3)`;
  const box = problem({ 'deep.py': source }, { limits: { time: '10s', memory: '1GB' } });
  expect(firstCasesOf(await onSmallStack(box)).deep).toMatchObject({
    reason: 'StackOverflow',
    ...MAY_BE_THE_MACHINE,
  });
});
