import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { problem, verdictsOf } from '../testing/sandbox.ts';

const LIST = { format: 'N = 1..50000\nN ints in 1..10^9', cases: [{ input: '2\n3 4', output: 7 }] };
const READ = "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);";
const SUM = `${READ} console.log(a.reduce((x, y) => x + y));`;
const FAST = { time: '500ms', languageBonus: false };

function stress(solutions, settings, flags = [], files = {}) {
  const count = flags.includes('--slowest') ? [] : ['--inputs', '40'];
  return problem(solutions, settings, files).json(['stress', 'p', '--seed', '1', ...count, ...flags]);
}

function sumInC(size, body = '') {
  return `#include <stdio.h>
int a[${size}];
int main() {
  int n; long long sum = 0; scanf("%d", &n);
  for (int i = 1; i <= n; i++) scanf("%d", &a[i]), sum += a[i];
  ${body}
  printf("%lld\\n", sum);
}`;
}

describe('with no reference', () => {
  test('a limit that only one shape breaks is found', async () => {
    const source = `${READ} if (n > 40000 && a.every((x, i) => !i || a[i - 1] > x)) for (;;);`;
    const { counterexample } = await stress({ 'a.js': source }, { ...LIST, cases: [], limits: FAST });
    expect(counterexample).toMatchObject({ verdict: 'TLE', shape: expect.stringMatching(/list: reversed/) });
    expect(fs.readFileSync(counterexample.inputFile, 'utf8')).toBe(counterexample.input);
  });

  test('a pass has no tick, and says that the answers went unchecked', async () => {
    const { stdout, exitCode } = await problem({ 'a.js': SUM }, LIST).judge(['stress', 'p', '--inputs', '4']);
    expect([exitCode, stdout]).toEqual([
      0,
      expect.stringMatching(/^\? No failure[^]*answers\swent\sunchecked/),
    ]);
  });
});

test('bounds past the limit on values still give large inputs', async () => {
  const settings = { format: 'N = 1..10^5, M = 1..10^5\nrepeat N: M chars in "01"', cases: [] };
  const source = "if (require('fs').readFileSync(0).length > 1e6) null.x;";
  const { counterexample } = await stress({ 'a.js': source }, settings);
  expect(counterexample).toMatchObject({ verdict: 'RE', origin: 'extreme input 1' });
});

describe('a brute-force reference', () => {
  const solutions = { 'brute.js': `${READ} if (n > 1000) for (;;); console.log(a.reduce((x, y) => x + y));` };
  const settings = { ...LIST, reference: 'brute' };

  test('leaves the large inputs to test the limits', async () => {
    const crashing = `${SUM} if (n === 49999) null.x;`;
    const { counterexample } = await stress({ ...solutions, 'a.js': crashing }, settings);
    expect(counterexample).toMatchObject({ solution: 'a', verdict: 'RE', expected: null });
  });

  test('is not blamed, and the pass says what it left unchecked', async () => {
    const result = await stress({ ...solutions, 'a.js': SUM }, settings);
    expect([result.exitCode, result.warnings]).toEqual([
      0,
      [expect.stringMatching(/too much for the reference brute/)],
    ]);
    expect(result.fullSizeInputs).toBeGreaterThan(0);
  });
});

describe('the sanitizer', () => {
  const settings = { ...LIST, reference: 'right' };

  test('finds an array that is one short', async () => {
    const { counterexample } = await stress({ 'right.js': SUM, 'a.c': sumInC(50_000) }, settings);
    expect(counterexample).toMatchObject({
      verdict: 'RE',
      reason: 'OutOfBounds',
      input: expect.stringMatching(/^50000\n/),
      detail: { location: { line: 5 }, hint: expect.stringMatching(/judge might let it pass/) },
    });
  });

  test('is turned off by a flag', async () => {
    const reading = sumInC(50_001, 'volatile int past = a[n + 1];');
    const result = await stress({ 'right.js': SUM, 'a.c': reading }, settings, ['--no-sanitize']);
    expect([result.exitCode, result.sanitizedInputs, result.warnings]).toEqual([0, 0, []]);
  });

  test.each([
    [
      'an overflow',
      { 'right.js': SUM, 'a.c': sumInC(50_001, 'volatile int x = a[1]; x *= 9;') },
      /^a has.*a\.c:6.*overflow/,
    ],
    [
      "the reference's memory error",
      { 'a.js': SUM, 'right.c': sumInC(50_001, 'volatile int x = a[n - 2];') },
      /^The reference right has/,
    ],
  ])('only warns of %s', async (_, solutions, warning) => {
    const result = await stress(solutions, settings);
    expect([result.exitCode, result.warnings]).toEqual([0, [expect.stringMatching(warning)]]);
  });
});

describe('a pass', () => {
  test('gives the worst time and memory, and warns near a limit', async () => {
    const greedy = `${SUM} if (n === 50000) Buffer.alloc(400 << 20, 1);`;
    const settings = {
      ...LIST,
      reference: 'right',
      limits: { time: '9s', memory: '480MB', languageBonus: false },
    };
    const result = await stress({ 'right.js': SUM, 'a.js': greedy }, settings);
    const shares = Object.fromEntries(result.solutions.map(({ name, worst }) => [name, worst.memoryShare]));
    expect([shares.a > 0.85, shares.right < 0.3]).toEqual([true, true]);
    expect(result.warnings).toEqual([expect.stringMatching(/^a took \d+% of its memory limit/)]);
  });

  test('has no tick if it ended before the usual worst cases did', async () => {
    const result = await stress({ 'right.js': SUM, 'a.js': SUM }, { ...LIST, reference: 'right' }, [
      '--inputs',
      '4',
    ]);
    expect(result.warnings).toEqual([
      expect.stringMatching(/^The search ended after 2 of the 1\d usual worst cases/),
    ]);
  });

  test('counts the inputs that differ', async () => {
    const settings = { format: '1..3', cases: [], reference: 'right' };
    const result = await stress({ 'right.js': '', 'a.js': '' }, settings);
    expect([result.distinctInputs, result.inputs > 3]).toEqual([3, true]);
  });

  test('with many right answers and no checker has no tick', async () => {
    const settings = { ...LIST, reference: 'right', compare: 'special' };
    const result = await stress({ 'right.js': SUM, 'a.js': 'console.log(0)' }, settings, ['--inputs', '4']);
    expect(result.warnings).toContainEqual(expect.stringMatching(/no checker/));
  });

  test('under --max-size has no tick', async () => {
    const flags = ['--max-size', '5'];
    const result = await stress({ 'right.js': SUM, 'a.js': SUM }, { ...LIST, reference: 'right' }, flags);
    expect(result).toMatchObject({ fullSizeInputs: 0, warnings: [expect.stringContaining('--max-size')] });
  });
});

test('a guessed format joins the generators, as far as the validator allows', async () => {
  const files = {
    'cases/p/gen.py':
      'import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(2, 6)\nprint(n)\nprint(*(random.randint(1, 9) for _ in range(n)))',
    'cases/p/valid.py':
      'n = int(input())\na = list(map(int, input().split()))\nassert 1 <= n <= 3000 and len(a) == n and 1 <= min(a) and max(a) <= 100',
  };
  const settings = { cases: LIST.cases, reference: 'right', generators: 'gen.py', validators: 'valid.py' };
  const wrong = `${READ} console.log(a.reduce((x, y) => x + y) % 300000);`;
  const result = await stress({ 'right.js': SUM, 'a.js': wrong }, settings, [], files);
  expect(result).toMatchObject({
    guessedFormat: 'N = 1..3000\nN ints in 1..100\n',
    counterexample: { verdict: 'WA', expected: '300000\n' },
  });
});

describe('--slowest', () => {
  const DIJKSTRA = `#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
int main() {
  int n, m; scanf("%d %d", &n, &m);
  vector<vector<pair<int, int>>> out(n + 1);
  for (int a, b, w; m--;) scanf("%d %d %d", &a, &b, &w), out[a].push_back({b, w});
  vector<long long> best(n + 1, 1e18);
  priority_queue<pair<long long, int>> heap;
  for (best[1] = 0, heap.push({0, 1}); !heap.empty();) {
    auto [minus, at] = heap.top(); heap.pop();
    SKIP
    for (auto [to, w] : out[at]) if (w - minus < best[to]) best[to] = w - minus, heap.push({-best[to], to});
  }
}`;
  const GRAPH = {
    format: 'N = 2..10^5, M = 1..2*10^5\nM simple directed edges on N, 1..10^9',
    cases: [],
    limits: { time: '1s' },
  };

  test('breaks a Dijkstra that does not skip stale entries', async () => {
    const result = await stress({ 'a.cpp': DIJKSTRA.replace('SKIP', '') }, GRAPH, [
      '--slowest',
      '--time',
      '60s',
    ]);
    expect(result).toMatchObject({ exitCode: 1, counterexample: { verdict: 'TLE' } });
    expect(result.slowest[0].timeShare).toBeGreaterThan(1);
  });

  test('climbs by counted work to an input that no shape gives, and --save keeps it', async () => {
    const fussy = `#include <stdio.h>
int main() {
  int fits = 0;
  for (int i = 0, x; i < 8; i++) scanf("%d", &x), fits += x == (0xB2 >> i & 1) * 99;
  for (volatile int step = 0; step < fits * 4000000; step++);
  puts("0");
}`;
    const box = problem({ 'a.c': fussy }, { format: '8 ints in 0..99', cases: [], reference: 'a' });
    const { stdout, exitCode } = await box.judge([
      'stress',
      'p',
      '--slowest',
      '--save',
      '--seed',
      '1',
      '--time',
      '30s',
    ]);
    expect([exitCode, stdout]).toEqual([
      0,
      expect.stringMatching(/judge exec \S+a\.c --problem p .*--profile/),
    ]);
    expect(box.read('cases/p.yaml')).toMatch(/slowest-a\n\s+input: 0 99 0 0 99 99 0 99/);
    expect(verdictsOf(await box.run())).toEqual({ a: 'AC' });
  });

  test('prints the costliest so far at Ctrl-C', async () => {
    const box = problem({ 'a.c': sumInC(50001) }, LIST);
    // Only the climb builds a program that counts its work.
    const env = box.withPrograms({
      gcc: `case "$*" in *trace-pc*) touch '${box.at('begun')}';; esac\nexec REAL "$@"`,
    });
    const running = box.judge(['stress', 'p', '--slowest', '--time', '10s', '--json'], { env });
    await expect.poll(() => box.exists('begun'), { timeout: 30_000 }).toBe(true);
    running.kill('SIGINT');
    const { stdout, exitCode } = await running;
    expect([exitCode, JSON.parse(stdout)]).toMatchObject([
      130,
      {
        slowest: [{ solution: 'a' }],
        warnings: expect.arrayContaining([expect.stringContaining('interrupted')]),
      },
    ]);
  });
});

test('bench times generated inputs if the cases are tiny, and says so', async () => {
  const box = problem({ 'a.js': SUM, 'b.js': SUM }, { ...LIST, reference: 'a' });
  const result = await box.json(['bench', 'p', '--time', '1ms']);
  expect(result.generated.map(({ name }) => name)).toEqual(result.cases);
  expect(result.warnings).toContainEqual(expect.stringMatching(/generated inputs of full size/));
  expect((await box.json(['bench', 'p', '--time', '1ms', '--case', 'case-1'])).generated).toEqual([]);
});
