/**
 * How many answers a default `judge stress` compares with a Python brute force. Needs g++, python3, pypy3 and GNU time.
 * Run: npx tsx scripts/benchmarks/compared.ts [cpp] [python] [pypy] [list] [tests]
 */
import fs from 'node:fs';
import type { StressResult } from '../../harness/model/stress-result.ts';
import { CLI, command, folder, printMachine, write } from './setup.ts';

const LOOP_SECONDS = 2;

/** One test is a list, and its answer the largest sum of a stretch. */
const LIST = 'N = 1..200000\nN ints in -10^9..10^9';
const PYTHON = `input()
best = here = -10**9
for value in map(int, input().split()):
    here = max(here + value, value)
    best = max(best, here)
print(best)`;
const BRUTE = `n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[i:j]) for i in range(n) for j in range(i + 1, n + 1)))`;
const GENERATOR = `n = random.randint(1, 8)
print(n)
print(*(random.randint(-10, 10) for _ in range(n)))`;

const indented = (text: string): string => text.replaceAll(/^/gm, '    ');

/** The problem's files, with one test in an input or with many. */
function filesOf(hasTests: boolean): Record<string, string> {
  const each = (count: string, body: string): string =>
    hasTests ? `for _ in range(${count}):\n${indented(body)}\n` : `${body}\n`;
  const format = hasTests ? `T = 1..10000\nrepeat T:\n${indented(LIST)}\nwhere sum(N) <= 200000` : LIST;
  const head = hasTests ? '1\n' : '';
  return {
    yaml: JSON.stringify({ format, cases: [{ input: `${head}3\n2 -1 2\n`, output: '3\n' }] }),
    brute: each('int(input())', BRUTE),
    py: each('int(input())', PYTHON),
    generator: `import random, sys\nrandom.seed(sys.argv[1])\n${hasTests ? 'print(100)\n' : ''}${each('100', GENERATOR)}`,
    cpp: `#include <algorithm>
#include <iostream>
int main() {
  std::ios::sync_with_stdio(false);
  int tests = 1, n;
  ${hasTests ? 'std::cin >> tests;' : ''}
  while (tests-- && std::cin >> n) {
    long long best = -1e9, here = best, value;
    while (n-- && std::cin >> value) best = std::max(best, here = std::max(here + value, value));
    std::cout << best << "\\n";
  }
}`,
  };
}

const LANGUAGES = {
  cpp: { name: 'C++', extension: 'cpp', byHand: './main' },
  python: { name: 'Python', extension: 'py', byHand: 'python3 main.py' },
  pypy: { name: 'PyPy', extension: 'py', byHand: 'pypy3 main.py' },
};

/** Loaded into the harness, to tell what it has used without the programs that it ran. */
const OWN_USAGE = `if (require('worker_threads').isMainThread) process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  require('fs').writeFileSync('own', (userCPUTime + systemCPUTime) / 1e6 + ' ' + maxRSS);
});`;

function numbersIn(name: string): number[] {
  return fs.readFileSync(`${folder}/${name}`, 'utf8').trim().split(' ').map(Number);
}

/** How many times a second a shell repeats a line. */
async function rateOfLoop(line: string): Promise<number> {
  const script = `trap 'echo $i; exit' TERM; i=0; while ${line}; do i=$((i + 1)); done; exit 1`;
  const words = ['--foreground', '--preserve-status', String(LOOP_SECONDS), 'sh', '-c', script];
  const { stdout, durationMs } = await command('timeout', words, { reject: false });
  if (stdout === '') throw new Error(`This failed: ${line}`);
  return Number(stdout) / (durationMs / 1000);
}

async function measure(kind: 'list' | 'tests', language: keyof typeof LANGUAGES): Promise<void> {
  const { name, extension, byHand } = LANGUAGES[language];
  const files = filesOf(kind === 'tests');
  const id = `${kind}-${language}`;
  write(`cases/${id}.yaml`, files.yaml ?? '');
  for (const [file, text = ''] of [
    [`solutions/${id}/main.${extension}`, files[extension]],
    [`solutions/${id}/brute.py`, files.brute],
    [`main.${extension}`, files[extension]],
    ['brute.py', files.brute],
    ['gen.py', files.generator],
  ] as const) {
    write(file, text);
  }
  if (language === 'cpp') await command('g++', ['-O2', '-static', '-o', 'main', 'main.cpp']);
  const stress = [
    CLI,
    'stress',
    id,
    '--seed',
    '1',
    '--json',
    ...(language === 'cpp' ? [] : ['--lang', language]),
  ];
  // This fills the cache, so that no compiler's time counts as that of the programs.
  await command(process.execPath, [...stress, '--inputs', '1']);

  const before = await rateOfLoop('./start < one.in > /dev/null');
  const timed = ['-f', '%U %S', '-o', 'all', process.execPath, '--require', './own-usage.cjs', ...stress];
  const result: StressResult = JSON.parse((await command('time', timed)).stdout);
  const starts = (before + (await rateOfLoop('./start < one.in > /dev/null'))) / 2;
  const rounds = await rateOfLoop(
    `python3 gen.py $i > in && ${byHand} < in > out && python3 brute.py < in > answer && diff out answer`,
  );

  const rate = result.comparedTests / result.seconds;
  const [[ownSeconds = 0, ownKb = 0], [user = 0, system = 0]] = [numbersIn('own'), numbersIn('all')];
  const figures = [
    `${rate.toFixed(0)} ${kind === 'tests' ? 'tests' : 'inputs'} a second, up to ${result.comparedUpTo}`,
    `${(rate / starts).toFixed(2)} x the loop of starts (${starts.toFixed(0)})`,
    `${(rate / rounds / (kind === 'tests' ? 100 : 1)).toFixed(0)} x the loop by hand`,
    `the harness has ${((100 * ownSeconds) / (user + system)).toFixed(0)}% of the CPU time and ${(ownKb / 1024).toFixed(0)} MB`,
    ...result.warnings,
  ];
  console.log(`${name}, ${kind}: ${figures.join('; ')}`);
}

/** Those that the command line names, or else all. */
function chosen<Word extends string>(all: Word[]): Word[] {
  const named = all.filter((word) => process.argv.includes(word));
  return named.length > 0 ? named : all;
}

printMachine();
write('own-usage.cjs', OWN_USAGE);
write('start.cpp', filesOf(false).cpp ?? '');
write('one.in', '3\n2 -1 2\n');
await command('g++', ['-O2', '-static', '-o', 'start', 'start.cpp']);
for (const kind of chosen(['list', 'tests'])) {
  for (const language of chosen(['cpp', 'python', 'pypy'])) await measure(kind, language);
}
