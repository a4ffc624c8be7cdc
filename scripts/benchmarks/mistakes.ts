/** How many classic mistakes `judge stress` catches with its default settings. Run: npx tsx scripts/benchmarks/mistakes.ts [SEED] */
import fs from 'node:fs';
import path from 'node:path';
import { median } from 'simple-statistics';
import type { RunResult } from '../../harness/model/run-result.ts';
import type { StressResult } from '../../harness/model/stress-result.ts';
import { KNOWN_FAILURES } from './mistakes/known-failures.ts';
import { folder, judgeJson, printMachine, printTarget, write } from './setup.ts';

const [seed = '1'] = process.argv.slice(2);
const MOST_SECONDS = 15;

for (const name of ['cases', 'solutions']) {
  fs.cpSync(path.join(import.meta.dirname, 'mistakes', name), path.join(folder, name), { recursive: true });
}

/** A mistake counts only if it passes the samples and fails on its known input. This also builds it. */
async function requireHidden({ problem, mistake, input, needsSanitizer }: (typeof KNOWN_FAILURES)[number]) {
  const file = `solutions/${problem}/wrong/${mistake}`;
  const verdict = async (...flags: string[]) =>
    (await judgeJson<RunResult>('run', problem, file, ...flags)).problems[0]?.solutions[0]?.verdict;
  const onSamples = await verdict();
  write(`cases/${problem}/known.in`, input());
  const onKnown = await verdict('--case', 'known', ...(needsSanitizer ? ['--debug'] : []));
  fs.rmSync(path.join(folder, `cases/${problem}/known.in`));
  if (onSamples !== 'AC' || onKnown === 'AC') {
    throw new Error(`${file} gets ${onSamples}, and then ${onKnown}.`);
  }
}

printMachine();
const problems = [...new Set(KNOWN_FAILURES.map(({ problem }) => problem))];
const blamed: string[] = [];
let rightCount = 0;
for (const problem of problems) {
  const { solutions, counterexample, fullSizeInputs } = await judgeJson<StressResult>(
    'stress',
    problem,
    '--seed',
    seed,
  );
  rightCount += solutions.length;
  if (counterexample) blamed.push(`${problem}/${counterexample.solution} (${counterexample.verdict})`);
  console.log(
    `${problem}: ${counterexample ? 'BLAMED' : 'passed'}, with ${fullSizeInputs} inputs of full size`,
  );
}

const times: number[] = [];
for (const known of KNOWN_FAILURES) {
  const { problem, mistake } = known;
  await requireHidden(known);
  const start = performance.now();
  const { counterexample: found } = await judgeJson<StressResult>(
    'stress',
    problem,
    `solutions/${problem}/wrong/${mistake}`,
    '--seed',
    seed,
  );
  const seconds = (performance.now() - start) / 1000;
  const isCaught = found !== null && !found.isReference;
  if (isCaught && seconds <= MOST_SECONDS) times.push(seconds);
  console.log(
    `${problem}/${mistake}: ${isCaught ? `${found.verdict} on ${found.origin}` : 'MISSED'}, ${seconds.toFixed(1)} s`,
  );
}

const spread = `median ${median(times).toFixed(1)} s, slowest ${Math.max(...times).toFixed(1)} s`;
printTarget(
  `caught within ${MOST_SECONDS} s`,
  `${times.length} of ${KNOWN_FAILURES.length}, ${spread}`,
  'at least 36',
  times.length >= 36,
);
printTarget(
  'right solutions blamed',
  `${blamed.length} of ${rightCount} ${blamed.join(', ')}`,
  'none',
  blamed.length === 0,
);
