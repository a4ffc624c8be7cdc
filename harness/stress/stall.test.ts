import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchForStall } from './stall.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance', 'setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers());

test.each([
  [41, ['a'], true],
  [40, ['a'], false],
  [40, ['a', 'b', 'c', 'd'], false],
])('after %i idle steps from each of %j, stalled is %s', (steps, starts, isStalled) => {
  const stall = watchForStall(6);
  for (let step = 0; step < steps; step++) for (const start of starts) stall.note(6, start);
  vi.advanceTimersByTime(3000);
  stall.end();
  expect(stall.signal.aborted).toBe(isStalled);
});
