import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseFormat } from '../format/parse-format.ts';
import { shapeOf } from '../format/shrink.ts';
import { withDeadline } from '../util/deadline.ts';
import { Examiner } from './examiner.ts';
import { minimise } from './minimise.ts';
import { search } from './search.ts';

const LIMITS = { timeMs: 8000, memoryKb: 1000 };
const REAL_MS = 40;
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

async function finish(promise) {
  let isDone = false;
  const settled = promise.finally(() => (isDone = true));
  while (!isDone) await vi.advanceTimersToNextTimerAsync();
  return settled;
}

/** A program that should print its input. `real` gives its verdict for a number, and `hosted` what its runner sees. */
function world({ real, hosted = real, jobMs = 1 }) {
  const log = { real: [], alarms: [], batches: [] };
  const outcomeOf = (input) => {
    const seen = hosted(parseInt(input));
    if (seen === 'TLE' || seen === 'unsure') return { state: seen === 'TLE' ? 'slow' : seen, reason: seen };
    const memoryKb = seen === 'MLE' ? 999 : 1;
    return {
      state: 'ran',
      exitCode: Number(seen === 'RE'),
      stdout: seen === 'WA' ? '' : input,
      cpuMs: 1,
      memoryKb,
    };
  };
  const runner = {
    kind: 'warm',
    noteFalseAlarm: (reason) => log.alarms.push(reason),
    async run(jobs, hasTime) {
      log.batches.push(jobs.reduce((length, { input }) => length + input.length, 0));
      const outcomes = [];
      for (const { input } of jobs) {
        if (!hasTime()) break;
        outcomes.push(outcomeOf(input));
        await wait(outcomes.at(-1).state === 'slow' ? 300 : jobMs);
      }
      return outcomes;
    },
  };
  const subject = { runner, solution: { limits: LIMITS, extraKb: 0 } };
  const rules = {
    asksReference: () => false,
    noteRan() {},
    checkAll: async (all) => all.map(({ input, actual }) => (input === actual ? 'AC' : 'WA')),
    async judge(trial, _, { signal }) {
      const number = parseInt(trial.input.text);
      const verdict = real(number);
      log.real.push(number);
      const stopped = new Promise((resolve) => signal?.addEventListener('abort', resolve));
      await Promise.race([wait(verdict === 'TLE' ? LIMITS.timeMs : REAL_MS), stopped]);
      return verdict === 'AC' ? undefined : { subject, trial, judgement: { verdict, wallMs: REAL_MS } };
    },
  };
  return { log, subject, examiner: new Examiner(rules, undefined) };
}

async function hunt(program, { jobs = 2, time = 2000, padding = 0 } = {}) {
  const { log, subject, examiner } = world(program);
  const trialAt = (index) => ({ input: { text: `${index}${' '.repeat(padding)}\n` }, origin: '' });
  const range = async (from, to) => Array.from({ length: to - from }, (_, offset) => trialAt(from + offset));
  const start = performance.now();
  const goesOn = () => performance.now() - start < time;
  const { totals, finding } = await finish(
    search({ source: { count: Infinity, range }, examiner, subjects: [subject], jobs, goesOn }),
  );
  const found = finding && `${finding.judgement.verdict} on ${parseInt(finding.trial.input.text)}`;
  return { found, totals, log, ms: performance.now() - start };
}

const failing = (verdicts) => (number) => verdicts[number] ?? 'AC';

test.each([1, 2, 16])('the first failure is found with %i jobs, by one real run', async (jobs) => {
  const { found, totals, log } = await hunt({ real: (number) => (number >= 700 ? 'WA' : 'AC') }, { jobs });
  expect([found, totals.accepted, log.real]).toEqual(['WA on 700', 701, [700]]);
});

test.each([1, 50, 900])('a search ends on time when a run takes %i ms', async (jobMs) => {
  const { found, ms, totals } = await hunt({ real: () => 'AC', jobMs });
  expect(found).toBeUndefined();
  expect(totals.accepted).toBeGreaterThan(0);
  expect(ms).toBeLessThanOrEqual(2000 + 800 + jobMs);
});

test('batches go by bytes', async () => {
  const { log } = await hunt({ real: () => 'AC' }, { padding: 500_000, time: 100 });
  expect(Math.max(...log.batches)).toBeLessThanOrEqual(2 << 20);
});

test.each(['unsure', 'MLE'])('where a runner says %s, a real process decides', async (seen) => {
  const { found, log } = await hunt({ real: failing({ 9: 'MLE' }), hosted: failing({ 5: seen, 9: seen }) });
  expect([found, log.real]).toEqual(['MLE on 9', [5, 9]]);
});

test('a failure that only the runner sees is a false alarm', async () => {
  const { found, log } = await hunt({ real: () => 'AC', hosted: failing({ 5: 'RE', 6: 'WA' }) });
  expect([found, log.alarms.length]).toEqual([undefined, 2]);
});

test('a wrong answer close behind a hang is reported without waiting for the hang', async () => {
  const { found, ms } = await hunt({ real: failing({ 3: 'TLE', 9: 'WA' }) });
  expect(found).toBe('WA on 9');
  expect(ms).toBeLessThan(1000);
});

test('a hang is seen through to its verdict, even past the time', async () => {
  const { found } = await hunt({ real: (number) => (number > 2 ? 'TLE' : 'AC') }, { time: 400 });
  expect(found).toBe('TLE on 3');
});

async function shrunk(program, allowedMs) {
  const { subject, examiner } = world(program);
  const format = parseFormat('0..1000');
  const finding = {
    subject,
    trial: { input: { text: '1000\n' } },
    judgement: { verdict: 'WA', wallMs: REAL_MS },
  };
  const shrinking = { format, examiner, validate: async () => [], tiny: async () => [], onShrink() {} };
  const start = performance.now();
  const result = await finish(
    withDeadline(allowedMs, undefined, (signal) =>
      minimise(finding, shapeOf(format, '1000\n'), { ...shrinking, signal }),
    ),
  );
  return { input: result.finding.trial.input.text, shrunk: result.shrunk, ms: performance.now() - start };
}

test('shrinking ends on an input that a real process fails on', async () => {
  const program = { real: (number) => (number >= 77 ? 'WA' : 'AC'), hosted: () => 'WA' };
  expect(await shrunk(program, 60_000)).toMatchObject({ input: '77\n', shrunk: 'fully' });
});

test.each(['TLE', 'unsure'])(
  'candidates that hang, seen as %s, cannot overrun the deadline',
  async (seen) => {
    const real = (number) => (number >= 990 ? 'WA' : 'TLE');
    const result = await shrunk({ real, hosted: (number) => (number >= 990 ? 'WA' : seen) }, 1000);
    expect(result.shrunk).toBe('partly');
    expect(result.ms).toBeLessThanOrEqual(1000 + 300 + REAL_MS);
  },
);
