/**
 * What runners gain over real processes, and how well `judge stress` keeps to its time on huge inputs.
 * Run: npx tsx scripts/benchmarks/runners.ts [Mazes] [Huge]
 */
import fs from 'node:fs';
import type { StressResult } from '../../harness/model/stress-result.ts';
import { CLI, command, folder, printMachine, write } from './setup.ts';

/** Prints the largest of N numbers. */
const LARGEST =
  '#include <iostream>\nint main() { int n, x, best = 0; std::cin >> n; while (n-- && std::cin >> x) if (x > best) best = x; std::cout << best << "\\n"; }';

const words = process.argv.slice(2);

/** The result of a search that must pass. */
async function search(id: string, ...flags: string[]): Promise<StressResult> {
  const { stdout } = await command(process.execPath, [CLI, 'stress', id, '--seed', '1', '--json', ...flags]);
  return JSON.parse(stdout);
}

/** A short search comes first, to have the programs built. */
async function rate(id: string, ...flags: string[]): Promise<number> {
  await search(id, ...flags, '--time', '1s');
  const { inputs, seconds } = await search(id, ...flags);
  return inputs / seconds;
}

function printRatio(work: string, ours: number, theirs: number): void {
  const measured = `${(ours / theirs).toPrecision(3)} x, ${ours.toFixed(0)} against ${theirs.toFixed(1)} inputs a second`;
  console.log(`${work}: ${measured}`);
}

async function mazes(): Promise<void> {
  for (const name of ['cases', 'solutions']) fs.cpSync(name, `${folder}/${name}`, { recursive: true });
  const flags = ['--max-size', '10'];
  const [ours, isolated] = [await rate('2178', ...flags), await rate('2178', ...flags, '--isolate')];
  printRatio('2178 against --isolate', ours, isolated);
}

/** The time is the whole command's, with the cache warm. */
async function hugeInputs(): Promise<void> {
  const id = 'huge';
  write(`cases/${id}.yaml`, 'cases: []\nreference: v0\nformat: "N = 500000..1000000\\nN ints in 1..10^9"\n');
  for (const name of ['v0', 'v1']) write(`solutions/${id}/${name}.cpp`, LARGEST);
  await search(id, '--time', '1s');
  const timed = ['-f', '%M', '-o', 'peak', process.execPath, CLI, 'stress', id, '--json', '--time'];
  for (const time of [2, 10]) {
    const seconds = (await command('time', [...timed, `${time}s`])).durationMs / 1000;
    const peakMb = Number(fs.readFileSync(`${folder}/peak`, 'utf8')) / 1024;
    console.log(`A million values, --time ${time}s: ${seconds.toFixed(1)} s, ${peakMb.toFixed(0)} MB`);
  }
}

const MEASURES = { Mazes: mazes, Huge: hugeInputs };

printMachine();
for (const [name, measure] of Object.entries(MEASURES)) {
  if (words.length === 0 || words.includes(name)) await measure();
}
