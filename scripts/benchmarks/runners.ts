/** How many inputs a second each runner gives `judge stress`. Run: npx tsx scripts/benchmarks/runners.ts [WORD...] */
import fs from 'node:fs';
import os from 'node:os';
import type { StressResult } from '../../harness/model/stress-result.ts';
import { CLI, command, folder, judgeJson, printMachine, printTarget, write } from './setup.ts';

/** Each prints the largest of N numbers. */
const SOURCES = {
  js: "const [, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\nconsole.log(a.reduce((x, y) => Math.max(x, y)));",
  py: 'import sys\ninput = sys.stdin.readline\ninput()\nprint(max(map(int, input().split())))',
  java: `import java.io.*; import java.util.*;
    public class Main { public static void main(String[] args) throws IOException {
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
      int best = 0; in.readLine();
      for (StringTokenizer t = new StringTokenizer(in.readLine()); t.hasMoreTokens();) best = Math.max(best, Integer.parseInt(t.nextToken()));
      System.out.println(best); } }`,
  cpp: '#include <iostream>\nint main() { int n, x, best = 0; std::cin >> n; while (n-- && std::cin >> x) if (x > best) best = x; std::cout << best << "\\n"; }',
};
type Extension = keyof typeof SOURCES;

/** Starts a program twice for each input, on the same file, and keeps nothing. Prints the inputs that it got through. */
const BARE_LOOP = `#include <fcntl.h>\n#include <stdio.h>\n#include <sys/wait.h>\n#include <time.h>\n#include <unistd.h>
int main(int argc, char **argv) {
  struct timespec start, now; long runs = 0; clock_gettime(CLOCK_MONOTONIC, &start);
  do {
    if (!vfork()) { dup2(open("input", O_RDONLY), 0); dup2(open("/dev/null", O_WRONLY), 1); execv(argv[1], argv + 1); _exit(1); }
    wait(NULL); runs++; clock_gettime(CLOCK_MONOTONIC, &now);
  } while (now.tv_sec - start.tv_sec + (now.tv_nsec - start.tv_nsec) / 1e9 < 5);
  printf("%f", runs / 2 / 5.0);
}`;

let problems = 0;

/** A new problem whose first solution is the reference. */
function problemOf(extensions: readonly Extension[], format = 'N = 1..100\\nN ints in 1..1000'): string {
  const id = `p${++problems}`;
  write(`cases/${id}.yaml`, `cases: []\nreference: v0\nformat: "${format}"\n`);
  for (const [index, extension] of extensions.entries()) {
    write(`solutions/${id}/v${index}.${extension}`, SOURCES[extension]);
  }
  return id;
}

async function rate(id: string, ...flags: string[]): Promise<number> {
  const { inputs, seconds, counterexample } = await judgeJson<StressResult>(
    'stress',
    id,
    '--seed',
    '1',
    ...flags,
  );
  if (counterexample) throw new Error(JSON.stringify(counterexample));
  return inputs / seconds;
}

/** Has the programs built, with the sanitizer too. */
async function warmed(id: string): Promise<string> {
  await rate(id, '--time', '1s');
  return id;
}

function printRatio(work: string, ours: number, theirs: number, least: number): void {
  const measured = `${(ours / theirs).toPrecision(3)} x, ${ours.toFixed(0)} against ${theirs.toFixed(1)} inputs a second`;
  printTarget(work, measured, `at least ${least} x`, ours >= least * theirs);
}

function againstIsolate(
  work: string,
  extensions: Extension[],
  least: number,
  ...flags: string[]
): [string, () => Promise<void>] {
  const measure = async (): Promise<void> => {
    const id = problemOf(extensions);
    printRatio(work, await rate(id, ...flags), await rate(id, ...flags, '--isolate', '--time', '3s'), least);
  };
  return [work, measure];
}

async function againstBareLoop(): Promise<void> {
  write('loop.c', BARE_LOOP);
  write('input', '3\n1 2 3\n');
  write('max.cpp', SOURCES.cpp);
  await command('cc', ['-O2', '-o', 'loop', 'loop.c']);
  await command('g++', ['-O2', '-static', '-o', 'max', 'max.cpp']);
  const loops = await Promise.all(
    Array.from({ length: os.availableParallelism() }, () => command('./loop', ['./max'])),
  );
  const bare = loops.reduce((sum, { stdout }) => sum + Number(stdout), 0);
  printRatio('C++ against a bare loop', await rate(await warmed(problemOf(['cpp', 'cpp']))), bare, 0.7);
}

async function manyVariants(): Promise<void> {
  const inputsOf = async (count: number): Promise<number> =>
    (await judgeJson<StressResult>('stress', problemOf(Array(count).fill('js')), '--time', '3s')).inputs;
  const [few, many] = [await inputsOf(5), await inputsOf(50)];
  printTarget(
    '50 variants against 5',
    `${(many / few).toFixed(3)} x, ${many} against ${few} inputs`,
    'about 0.1 x',
    many >= 0.07 * few,
  );
}

async function hugeInputs(): Promise<void> {
  const id = await warmed(problemOf(['cpp', 'cpp'], 'N = 500000..1000000\\nN ints in 1..10^9'));
  const timed = ['-f', '%M', '-o', 'peak', process.execPath, CLI, 'stress', id, '--json', '--time'];
  for (const time of [2, 10]) {
    const { seconds }: StressResult = JSON.parse((await command('time', [...timed, `${time}s`])).stdout);
    const peakMb = Number(fs.readFileSync(`${folder}/peak`, 'utf8')) / 1024;
    const measured = `${seconds.toFixed(1)} s, ${peakMb.toFixed(0)} MB`;
    printTarget(
      `A million values, --time ${time}s`,
      measured,
      `${time + 2} s, 500 MB`,
      seconds <= time + 2 && peakMb < 500,
    );
  }
}

const MEASURES: [string, () => Promise<void>][] = [
  againstIsolate('JavaScript', ['js', 'js'], 300),
  againstIsolate('Python', ['py', 'py'], 15),
  againstIsolate('PyPy', ['py', 'py'], 15, '--lang', 'pypy'),
  againstIsolate('Java', ['java', 'java'], 20),
  againstIsolate('Mixed: a C++ reference and JavaScript', ['cpp', 'js'], 25),
  ['Bare', againstBareLoop],
  ['Variants', manyVariants],
  ['Huge', hugeInputs],
];

printMachine();
const words = process.argv.slice(2);
for (const [name, measure] of MEASURES) {
  if (words.length === 0 || words.some((word) => name.split(':')[0] === word)) await measure();
}
