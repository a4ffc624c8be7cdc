import { expect, test } from 'vitest';
import { pairedRatio } from './paired-ratio.ts';
import { seededRandom } from './random.ts';

const normal = (random) =>
  Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());

/** Each machine gives the factor by which it slows its next run. */
const MACHINES = {
  steady: (random) => () => Math.exp(0.05 * normal(random)),
  drifting:
    (random, level = 0) =>
    () =>
      Math.exp((level += 0.01 + 0.02 * normal(random)) + 0.03 * normal(random)),
  'heavy-tailed': (random) => () => 1 + 0.03 / (1 - random.float()) ** 0.9,
  bursty:
    (random, left = 0) =>
    () => {
      if (random.float() < 0.04) left = random.int(2, 15);
      return (left-- > 0 ? 1.8 : 1) * Math.exp(0.03 * normal(random));
    },
};

function simulate(machine, seed, rounds, costs) {
  const random = seededRandom(seed);
  const slowdown = MACHINES[machine](random);
  const times = costs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const index of random.shuffled([...costs.keys()])) times[index].push(costs[index] * slowdown());
  }
  return times;
}

const shareOfTrials = (holds) =>
  Array.from({ length: 2000 }, (_, seed) => holds(seed)).filter(Boolean).length / 2000;
const covers = ({ low, high }, truth) => low <= truth && truth <= high;

// 2,000 trials put a true 99% between 98.3% and 99.7%, at three standard errors.
test.each(Object.keys(MACHINES).flatMap((machine) => [5, 12, 80].map((rounds) => [machine, rounds])))(
  'on a %s machine, 99%% intervals from %i rounds cover the true ratio',
  (machine, rounds) => {
    expect(
      shareOfTrials((seed) => covers(pairedRatio(...simulate(machine, seed, rounds, [33, 30])), 1.1)),
    ).toBeGreaterThan(0.983);
  },
);

test('intervals are no wider than their confidence needs', () => {
  expect(
    shareOfTrials((seed) => covers(pairedRatio(...simulate('steady', seed, 80, [30, 30])), 1)),
  ).toBeLessThan(0.997);
});

test('ten comparisons hold together', () => {
  const allCover = (seed) => {
    const times = simulate('steady', seed, 30, [30, 30, 30, 30, 30]);
    return times.every((a, index) => times.slice(index + 1).every((b) => covers(pairedRatio(a, b, 10), 1)));
  };
  expect(shareOfTrials(allCover)).toBeGreaterThan(0.983);
});

test.each(Object.keys(MACHINES))('on a %s machine, 80 rounds find a difference of 10%%', (machine) => {
  expect(
    shareOfTrials((seed) => pairedRatio(...simulate(machine, seed, 80, [33, 30])).low > 1),
  ).toBeGreaterThan(0.95);
});

test('too few rounds give no interval', () => {
  expect(pairedRatio([1, 1], [9, 9])).toBeUndefined();
});
