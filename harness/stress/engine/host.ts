/**
 * The process that solutions are hosted in. A second thread watches it, and if a run hangs or runs away with memory,
 * prints which input it was on and kills the process. So no solution can take the harness down, or outlive it.
 */
import fs from 'node:fs';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { memoize } from '../../util/memoize.ts';
import { MB } from '../../util/units.ts';
import { type HostReply, type HostRequest, UNKNOWN } from './protocol.ts';

const PATIENCE_MS = 500;
const MOST_MEMORY = 768 * MB;
const TICK_MS = 10;

/** Shared between the threads: how many runs have started, the input of the last, and whether one is going on. */
const [RUNS, INPUT, BUSY] = [0, 1, 2];

function watch(state: Int32Array): void {
  let [runs, since] = [-1, 0];
  setInterval(() => {
    if (!Atomics.load(state, BUSY) || Atomics.load(state, RUNS) !== runs) {
      [runs, since] = [Atomics.load(state, RUNS), performance.now()];
    }
    if (performance.now() - since < PATIENCE_MS && process.memoryUsage.rss() < MOST_MEMORY) return;
    try {
      fs.writeSync(1, String(Atomics.load(state, INPUT)));
    } finally {
      process.kill(process.pid, 'SIGKILL');
    }
  }, TICK_MS);
}

async function serve(): Promise<void> {
  const state = new Int32Array(new SharedArrayBuffer(12));
  new Worker(__filename, { workerData: state }).unref();
  const { HostedScript } = await import('./hosted-script.ts');
  const load = memoize((file: string) => new HostedScript(file));

  async function answer({ scripts, inputs }: HostRequest): Promise<HostReply> {
    const columns: HostReply = [];
    for (const script of scripts.map(load)) {
      Atomics.store(state, BUSY, 1);
      columns.push(
        await script.runAll(inputs, (index) => {
          Atomics.store(state, INPUT, index);
          Atomics.add(state, RUNS, 1);
        }),
      );
      Atomics.store(state, BUSY, 0);
    }
    return inputs.map((_, index) => columns.map((outcomes) => outcomes[index] ?? UNKNOWN));
  }

  process.on('disconnect', () => process.exit());
  process.on('message', (request: HostRequest) => {
    answer(request).then(
      (reply) => process.send?.(reply),
      () => process.exit(1),
    );
  });
}

if (isMainThread) void serve();
else watch(workerData);
