import fs from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { deepC } from '../../harness/testing/recursion.ts';
import { hash } from '../../harness/launcher/cache.ts';
import {
  firstCasesOf,
  REPOSITORY,
  solutionsOf,
  SUM_CASES,
  verdictsOf,
} from '../../harness/testing/sandbox.ts';
import { windowsPath, windowsWorkspace } from '../../harness/testing/wine.ts';

const main = (body) =>
  `#include <cstdio>\n#include <stdexcept>\n#include <windows.h>\nint main() { ${body} }`;
const touch = (mb) =>
  `volatile char *p = new char[${mb} << 20]; for (int i = 0; i < ${mb} << 20; i += 999) p[i] = 1; Sleep(200);`;
const BUSY_300_MS = `FILETIME born, died, kernel, user;
  do { for (volatile int i = 0; i < 1000000; i++); GetThreadTimes(GetCurrentThread(), &born, &died, &kernel, &user); }
  while (user.dwLowDateTime < 3000000);`;
const SUM = 'int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b);';

/** MinGW reads paths in the system's code page, which in Wine's default locale has no Hangul. */
const workspace = (solutions, settings = {}, others = {}, cacheName = '') =>
  windowsWorkspace(
    {
      'cases/p.yaml': {
        cases: SUM_CASES,
        compare: 'exact',
        limits: { time: '2s', memory: '256MB' },
        ...settings,
      },
      ...Object.fromEntries(Object.entries(solutions).map(([name, text]) => [`solutions/p/${name}`, text])),
      ...others,
    },
    { folder: 'my problems', cacheName },
  );

test.each([
  ['baekjoon', 'unsure'],
  ['codeforces', 'failed'],
])('a long that overflows here, on %s, is %s', async (judge, outcome) => {
  const body = 'long a; scanf("%ld", &a); printf("%ld\\n", a * a);';
  const cases = [{ input: '100000', output: '10000000000' }];
  const { json } = workspace({ 'a.cpp': main(body) }, { judge, cases });
  expect(await json(['run'])).toMatchObject({ outcome, exitCode: 1 });
});

test('C and C++ are built by MinGW, measured, limited and given the stack', async () => {
  const { json } = workspace({
    'sum.cpp': main(SUM),
    'busy.cpp': main(`${BUSY_300_MS} ${touch(100)} ${SUM}`),
    'loop.cpp': main('for (volatile int i = 0; ; i = 0);'),
    'large.cpp': main(`${touch(300)} ${SUM}`),
    'null.cpp': main('*(volatile int *)0 = 1;'),
    'zero.cpp': main('volatile int zero = 0; return 7 / zero;'),
    'overflow.cpp': main('RaiseException(EXCEPTION_STACK_OVERFLOW, 0, 0, 0);'),
    'throws.cpp': main('throw std::out_of_range("far");'),
    'deep.c': deepC(150_000),
    '한글.c': deepC(1),
  });
  const result = await json(['run']);
  expect(solutionsOf(result).filter(({ verdict }) => verdict === 'CE')).toEqual([]);
  const cases = firstCasesOf(result);
  expect(verdictsOf(result)['한글']).toBe('JE');
  expect(cases).toMatchObject({
    sum: { verdict: 'AC' },
    busy: { verdict: 'AC' },
    loop: { verdict: 'TLE' },
    large: { verdict: 'MLE' },
    null: { verdict: 'RE', reason: 'Segfault' },
    zero: { verdict: 'RE', reason: 'DivisionByZero' },
    overflow: { verdict: 'RE', reason: 'StackOverflow' },
    throws: { verdict: 'RE', reason: 'out_of_range' },
    deep: { verdict: 'AC' },
  });
  expect(cases.busy.cpuMs).toBeGreaterThan(290);
  expect(cases.busy.cpuMs).toBeLessThan(cases.busy.wallMs);
  expect(Math.round(cases.busy.memoryKb / 1024 / 50)).toBe(2);
});

test("recursion past the judge's stack ends the program", async () => {
  const settings = { 'judge.yaml': { judges: { baekjoon: { stack: '32MB' } } } };
  const { json } = workspace({ 'deep.c': deepC(50_000) }, {}, settings);
  // Wine ends it with exit code 0, so the reason is tested above, by raising the exception.
  expect(firstCasesOf(await json(['run'])).deep.detail.output).toBe('');
});

test('--debug has the checks that need no sanitizer library', async () => {
  const { json } = workspace({
    'index.cpp': `#include <vector>\n${main('std::vector<int> v(1); v[1] = 3; puts("3");')}`,
    'wraps.c': '#include <stdio.h>\nint main() { volatile int n = 2147483647; n = n + 1; puts("3"); }',
  });
  expect(firstCasesOf(await json(['run', '--debug']))).toMatchObject({
    index: { verdict: 'RE', reason: 'OutOfBounds' },
    wraps: { verdict: 'RE' },
  });
});

test('stress finds a counterexample in C++, with no batches', async () => {
  const { json } = workspace(
    { 'sum.cpp': main(SUM), 'off.cpp': main(SUM.replace('a + b', 'a > 3 ? 0 : a + b')) },
    { format: '1..9, 1..9', reference: 'sum' },
  );
  const { counterexample } = await json(['stress', 'p', '--seed', '1', '--time', '60s']);
  expect(counterexample).toMatchObject({ solution: 'off', input: '4 1\n', expected: '5\n' });
});

test('under a cross-compiled launcher, a program is measured, gets its arguments whole, and its child dies', async () => {
  const source = `#include <cstdio>
    #include <string>
    #include <windows.h>
    int wmain(int argc, wchar_t **argv) {
      if (argc == 1) Sleep(INFINITE);
      STARTUPINFOW startup = {sizeof startup};
      PROCESS_INFORMATION child;
      wchar_t line[] = L"left-behind";
      if (!CreateProcessW(argv[0], line, 0, 0, 0, 0, 0, 0, &startup, &child)) return 1;
      Sleep(500);
      if (WaitForSingleObject(child.hProcess, 0) != WAIT_TIMEOUT) return 2;
      puts(argc == 4 && std::wstring(argv[1]) == LR"(한 "글" \\"\\)" && std::wstring(argv[3]) == L"%PATH%&" ? "3" : "0");
      return 0;
    }`;
  const { at, json, cache } = workspace({ 'parent.x': '' }, {}, { 'parent.cpp': source }, 'cross');
  await execa('x86_64-w64-mingw32-g++', ['-municode', '-static', '-o', at('부모.exe'), at('parent.cpp')]);
  const run = [windowsPath(at('부모.exe')), '한 "글" \\"\\', '{source}', '%PATH%&'];
  fs.writeFileSync(at('judge.yaml'), JSON.stringify({ languages: { x: { extensions: ['.x'], run } } }));

  // The first run puts a launcher in the cache, and one from a newer MinGW then takes its place.
  await json(['run']);
  const flags = ['-Wall', '-Wextra', '-Werror', '-o', at('launcher.exe')];
  await execa('x86_64-w64-mingw32-gcc', [...flags, `${REPOSITORY}/dist/launcher-windows.c`]);
  const entry = `${cache}/builds/${fs.readdirSync(`${cache}/builds`).find((name) => name.startsWith('launcher-'))}`;
  const launcher = fs.readFileSync(at('launcher.exe'));
  fs.writeFileSync(entry, Buffer.concat([Buffer.from(hash(launcher)), launcher]));

  const measured = { verdict: 'AC', cpuMs: expect.any(Number), memoryKb: expect.any(Number) };
  expect(firstCasesOf(await json(['run'])).parent).toMatchObject(measured);
  expect(fs.readFileSync(entry).includes(launcher)).toBe(true);
  // One that has died stays as a zombie until the system collects it.
  const { stdout } = await execa('ps', ['-C', 'left-behind', '-o', 'state='], { reject: false });
  expect(stdout).toMatch(/^[Z\s]*$/);
});
