import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { deepJs } from '../../harness/testing/recursion.ts';
import { firstCasesOf, SUM_CASES, SUM_JS, verdictsOf } from '../../harness/testing/sandbox.ts';
import { windowsWorkspace } from '../../harness/testing/wine.ts';

const SUM_TS = `import fs from 'fs';
import { add } from '../../도구 상자/더하기';
const [a, b] = fs.readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);
console.log(add(a, b));`;

const FILES = {
  'cases/합.yaml': {
    cases: SUM_CASES,
    format: '1..50, 1..50',
    limits: { time: '1s' },
    reference: '맞는 풀이',
  },
  '도구 상자/더하기.ts': 'export const add = (a: number, b: number): number => a + b;',
  'solutions/합/맞는 풀이.js': SUM_JS,
  'solutions/합/타입 풀이.ts': SUM_TS,
};

describe.each([
  ['with MinGW', true],
  ['with no compiler', false],
])('%s', (_, hasMingw) => {
  test('run gives each verdict', async () => {
    const { json } = windowsWorkspace(
      {
        ...FILES,
        'solutions/합/틀린 풀이.js': 'console.log(4);',
        'solutions/합/throws.ts': 'const none: any = null;\nnone.x;',
        'solutions/합/deep.js': deepJs(300_000),
        'solutions/합/endless.js': deepJs(1e9),
      },
      { hasMingw },
    );
    const result = await json(['run']);
    const cases = firstCasesOf(result);
    expect(cases).toMatchObject({
      '맞는 풀이': { verdict: 'AC' },
      '타입 풀이': { verdict: 'AC' },
      '틀린 풀이': { verdict: 'WA' },
      throws: { verdict: 'RE', reason: 'TypeError', detail: { location: { line: 2 } } },
      deep: { verdict: 'AC' },
      endless: { verdict: 'RE', reason: 'StackSizeExceeded' },
    });
    expect(cases.deep.memoryKb > 0).toBe(hasMingw);
    expect(result.exitCode).toBe(1);
  });

  test('stress finds and shrinks a counterexample', async () => {
    const wrong = SUM_JS.replace('a + b', 'a > 20 ? 0 : a + b');
    const { json } = windowsWorkspace({ ...FILES, 'solutions/합/틀린 풀이.js': wrong }, { hasMingw });
    const { counterexample } = await json(['stress', '합', '--seed', '1', '--time', '60s']);
    expect(counterexample).toMatchObject({ solution: '틀린 풀이', input: '21 1\n', expected: '22\n' });
  });

  test('a program that never ends is TLE', async () => {
    const { json } = windowsWorkspace(
      { 'cases/p.yaml': { cases: SUM_CASES, limits: { time: '0.1s' } }, 'solutions/p/loop.js': 'for (;;);' },
      { hasMingw },
    );
    expect(verdictsOf(await json(['run']))).toEqual({ loop: 'TLE' });
  });
});

test('exec runs a solution on stdin', async () => {
  const { judge } = windowsWorkspace(FILES);
  const result = await judge(['exec', 'solutions\\합\\타입 풀이.ts'], '20 22\r\n');
  expect(result).toMatchObject({ stdout: '42\n', exitCode: 0 });
});

test('bundle writes one checked file, and none that is wrong', async () => {
  const { judge, at } = windowsWorkspace({ ...FILES, 'solutions/합/틀린 풀이.js': 'console.log(4);' });
  const right = await judge(['bundle', 'solutions\\합\\타입 풀이.ts', '--output', '낼 것.js']);
  expect(right).toMatchObject({ exitCode: 0 });
  expect(fs.readFileSync(at('낼 것.js'), 'utf8')).toMatch(/\badd = /);
  expect(await judge(['bundle', 'solutions/합/틀린 풀이.js'])).toMatchObject({ exitCode: 1, stdout: '' });
});

test('import stores pairs with CRLF, which then judge a solution', async () => {
  const { judge, json } = windowsWorkspace({
    '받은 자료/1.in': '1 2\r\n',
    '받은 자료/1.out': '3\r\n',
    'solutions/합/right.js': SUM_JS,
    'solutions/합/off.js': 'console.log(4);',
  });
  expect(await judge(['import', '받은 자료', '--id', '합'])).toMatchObject({ exitCode: 0 });
  expect(verdictsOf(await json(['run', '합']))).toEqual({ right: 'AC', off: 'WA' });
});

test('Python is found as python.exe, and its Hangul and CRLF pass an exact comparison', async () => {
  const { json } = windowsWorkspace({
    'cases/p.yaml': { compare: 'exact', cases: [{ input: '미로\n', output: '미로\n2\n' }] },
    'solutions/p/맞는 풀이.py': 'word = input()\nprint(word)\nprint(len(word))',
    'solutions/p/spaced.py': 'print(input(), "")\nprint(2)',
  });
  expect(verdictsOf(await json(['run']))).toEqual({ '맞는 풀이': 'AC', spaced: 'PE' });
});
