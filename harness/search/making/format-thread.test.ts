import { expect, onTestFinished, test } from 'vitest';
import { FormatMaker } from './format-maker.ts';
import { FormatThreads } from './format-thread.ts';

test('inputs that several threads make are those that one makes, in their order', async () => {
  const threads = new FormatThreads({ executor: { jobs: 16 }, onClose: (close) => onTestFinished(close) });
  const orders = Array.from({ length: 500 }, (_, stream) => ({
    formatText: 'N = 1..9\nN ints in 1..10^9',
    seed: 1,
    stream,
    sizing: { size: 9, mode: 'varied' },
  }));
  expect(await threads.ask({ orders })).toEqual(new FormatMaker().answer({ orders }));
});
