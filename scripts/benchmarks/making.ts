/** How quickly `judge generate --full` makes large inputs, against a C program. Run: npx tsx scripts/benchmarks/making.ts */
import fs from 'node:fs';
import path from 'node:path';
import { CLI, command, compareTimes, folder, printMachine, timed, write } from './setup.ts';

/** Prints as many random numbers as it is asked for, up to a bound. */
const PRINTER = `#include <stdio.h>\n#include <stdlib.h>
int main(int argc, char **argv) {
  freopen("numbers", "w", stdout);
  for (int left = atoi(argv[1]), most = atoi(argv[2]); left > 0; left--) printf("%d ", rand() % most + 1);
}`;

const WORKS = [
  { name: 'A list of a million', format: 'N = 1..10^6\nN ints in 1..10^9', largest: 1e9 },
  { name: 'A tree of 200,000', format: 'N = 2..2*10^5\ntree on N', largest: 2e5 },
  {
    name: '100,000 tests under a sum',
    format: 'T = 1..10^5\nrepeat T:\n  N = 1..2*10^5\n  N ints in 1..10^9\nwhere sum(N) <= 2*10^5',
    largest: 1e9,
  },
  {
    name: 'Strings and ranges under two sums',
    format: `T = 1..10^4
repeat T:
  S = 1..2*10^5 chars in "a-z"
  M = 1..2*10^5
  repeat M: L = 1..length(S), L..length(S)
where sum(M) <= 2*10^5 and sum(length(S)) <= 2*10^5`,
    largest: 2e5,
  },
  // What every command costs before it makes anything.
  { name: 'One number', format: '1..9', largest: 9 },
];

printMachine();
write('printer.c', PRINTER);
await command('cc', ['-O2', '-o', 'printer', 'printer.c']);
const file = path.join(folder, 'input');
for (const { name, format, largest } of WORKS) {
  write('cases/p.yaml', `format: ${JSON.stringify(format)}\n`);
  let seed = 0;
  let numbers = 0;
  const make = async (): Promise<number> => {
    const args = [CLI, 'generate', 'p', '--full', '--seed', String(seed++)];
    const durationMs = await timed(['sh', '-c', 'exec "$@" > input', 'sh', process.execPath, ...args]);
    numbers = fs.readFileSync(file, 'utf8').split(/\s/).length - 1;
    return durationMs;
  };
  await compareTimes(name, [make, () => timed(['./printer', String(numbers), String(largest)])]);
}
