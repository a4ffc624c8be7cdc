import { expect, test } from 'vitest';
import { seededRandom } from '../../util/stats/random.ts';
import { FormatMaker } from '../making/format-maker.ts';
import { ValidDraws } from './valid-draws.ts';

const COUNT = 500;
const STREAMS = [...Array(COUNT).keys()];
const make = (orders) => new FormatMaker().answer({ orders }).texts;

/** Draws grids, and then as many more from what was learnt. Gives the different valid ones of each round. */
function drawTwice(isValid) {
  const formatText = 'repeat 8: 8 chars in "ab"';
  const orders = STREAMS.map((stream) => ({
    formatText,
    seed: 1,
    stream,
    sizing: { size: 8, mode: 'varied' },
  }));
  const drawn = make(orders);
  const draws = new ValidDraws();
  for (const [at, text] of drawn.entries()) draws.note(orders[at], at, text, isValid(text));
  const forks = STREAMS.flatMap((at) => draws.forkFor(COUNT + at, seededRandom(2, at), COUNT) ?? []);
  return [drawn, make(forks)].map((texts) => new Set(texts.filter(isValid)).size);
}

test('where few draws are valid, those that begin alike are valid far more often', () => {
  const [drawn, forked] = drawTwice((text) => text.split('b').length > 54);
  expect(forked).toBeGreaterThan(2 * drawn);
});

test('where all are valid, each draw stays fresh', () => {
  expect(drawTwice(() => true)[1]).toBe(0);
});
