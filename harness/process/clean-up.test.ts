import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { problem } from '../testing/sandbox.ts';

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !/\) Z /.test(fs.existsSync('/proc') ? fs.readFileSync(`/proc/${pid}/stat`, 'utf8') : '');
  } catch {
    return false;
  }
}

/** Starts the harness on a solution that spins beside a child of its own, and waits until both are running. */
async function startSpinning(time, hasCompiler) {
  const box = problem({}, { limits: { time, languageBonus: false } }, { 'tmp/.keep': '' });
  box.write({
    'solutions/p/spin.js': `
      const child = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
      require('fs').writeFileSync(${JSON.stringify(box.at('pids'))}, process.pid + ' ' + child.pid);
      for (;;);`,
  });
  const bare = { PATH: box.at('empty'), JUDGE_CACHE_DIR: box.at('cache') };
  const harness = box.judge(['run'], { env: { TMPDIR: box.at('tmp'), ...(hasCompiler ? {} : bare) } });
  await expect.poll(() => box.exists('pids') && box.read('pids'), { timeout: 30_000 }).toMatch(/\d \d/);
  const leftovers = () => [
    ...box.read('pids').split(' ').map(Number).filter(isAlive),
    ...fs.readdirSync(box.at('tmp')),
  ];
  return { harness, leftovers };
}

describe.each([
  ['the C launcher', true],
  ['the portable launcher', false],
])('with %s, nothing outlives', (_, hasCompiler) => {
  test('a timeout', async () => {
    const { harness, leftovers } = await startSpinning('1s', hasCompiler);
    expect((await harness).exitCode).toBe(1);
    await expect.poll(leftovers).toEqual(['.keep']);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGKILL', undefined],
  ])('%s', async (signal, exitCode) => {
    const { harness, leftovers } = await startSpinning('60s', hasCompiler);
    process.kill(harness.pid, signal);
    expect(await harness).toMatchObject({ stderr: '', stdout: '' });
    expect((await harness).exitCode).toBe(exitCode);
    await expect.poll(leftovers, { timeout: 5000 }).toEqual(['.keep']);
  });
});
