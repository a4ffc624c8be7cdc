/** The search's policy, on a fake clock. */
import { describe, expect, test } from 'vitest';
import { fakeSearch, LIMIT_MS, START_MS } from '../testing/fake-search.ts';
import { UserError } from '../util/errors.ts';

const LIST = 'N = 1..200\nN ints in 1..10^9';
const HANG = { ms: Infinity };
const sum = ([, ...values]) => values.reduce((a, b) => a + b, 0);
const echo = ([n]) => n;
/** Right, but for some numbers. */
const unless = (faults) => (numbers) => faults(numbers[0]) ?? numbers[0];
const taking = (ms, program) => (numbers) => ({ ms: ms(numbers), output: program(numbers) });
const storedCase = (input, output) => ({
  name: 'a',
  input: { text: `${input}\n` },
  output: { text: `${output}\n` },
});

describe('what is tried', () => {
  test('tiny inputs come in order, and a space that is used up ends the search', async () => {
    const { tally, variant, ms, gaps } = await fakeSearch({
      format: 'N = 1..4\nN ints in 0..2',
      reference: sum,
      variant: sum,
    });
    expect(variant.hosted.slice(0, 3)).toEqual(['1\n0\n', '1\n1\n', '1\n2\n']);
    expect([tally.isExhausted, tally.inputs, gaps]).toEqual([true, 3 + 9 + 27 + 81, []]);
    expect(ms).toBeLessThan(1000);
  });

  test('an edit keeps an input small', async () => {
    const format = 'N = 1..3000\nN ints in 1..10^9';
    const { variant } = await fakeSearch({ format, variant: sum, time: Infinity, inputs: 1500 });
    // The extreme inputs are these, and edits would add many more.
    expect(variant.hosted.filter((input) => parseInt(input) > 100).length).toBeLessThan(50);
  });

  test('no input is tried twice', async () => {
    const { tally, variant } = await fakeSearch({ format: LIST, reference: sum, variant: sum, inputs: 600 });
    expect([tally.inputs, variant.hosted.length, new Set(variant.hosted).size]).toEqual([600, 600, 600]);
  });

  test('a counted search is the same at any speed, with any number of jobs', async () => {
    const triedBy = async (ms, jobs) => {
      const variant = taking(() => ms, sum);
      const searched = await fakeSearch({
        format: LIST,
        reference: sum,
        variant,
        jobs,
        time: Infinity,
        inputs: 200,
      });
      return searched.variant.hosted.toSorted();
    };
    expect(await triedBy(30, 8)).toEqual(await triedBy(0.2, 1));
  });

  test('a seed leads to the same edits, though the machine is slower', async () => {
    const variant = (ms) => (numbers) => ({
      ms,
      output: numbers[0] > 10 && numbers[1] === 4242 ? 0 : sum(numbers),
    });
    const cases = [storedCase(`10\n${Array(10).fill(4242).join(' ')}`, 42420)];
    const [quick, slow] = [
      await fakeSearch({ format: LIST, cases, reference: sum, variant: variant(1) }),
      await fakeSearch({ format: LIST, cases, reference: sum, variant: variant(9) }),
    ];
    expect(quick.first.origin).toMatch(/^edited input/);
    expect(slow.first).toEqual(quick.first);
  });

  test('an input with a rare answer is kept and edited, so that side is tested too', async () => {
    const isBalanced = (text) => {
      const shorter = text.replace(/\(\)|\[\]|\{\}/, '');
      return shorter === text ? text === '\n' : isBalanced(shorter);
    };
    const reference = (_, text) => (isBalanced(text) ? 'Yes' : 'No');
    const variant = (_, text) => (text.length > 14 ? 'No' : reference(_, text));
    const format = '1..100 chars in "([{)]}"';
    const { first } = await fakeSearch({ format, reference, variant, time: Infinity, inputs: 6000 });
    expect(first.origin).toMatch(/^edited/);
  });
});

describe('a failure', () => {
  test.each([1, 2, 16])('is the first in order with %i jobs', async (jobs) => {
    const variant = unless((n) => (n === 200 || n === 203 ? -1 : undefined));
    const { first } = await fakeSearch({ format: '0..10^18', reference: echo, variant, jobs });
    expect(first.data.text).toBe('200\n');
  });

  test('that only the runner sees is a false alarm', async () => {
    const hosted = unless((n) => ({ 5: { crashes: true }, 6: -1 })[n]);
    const { found, variant } = await fakeSearch({ format: '0..99', reference: echo, variant: echo, hosted });
    expect([found, variant.alarms.length]).toEqual([undefined, 2]);
  });

  test('is decided by a real process where the runner is unsure', async () => {
    const variant = unless((n) => (n === 9 ? HANG : undefined));
    const hosted = unless((n) => (n === 5 || n === 9 ? { isUnsure: true } : undefined));
    const searched = await fakeSearch({ format: '0..99', reference: echo, variant, hosted });
    expect([searched.found, searched.variant.real]).toEqual(['TLE on 9', ['5\n', '9\n']]);
  });

  test('close behind a hang is reported without waiting for the hang', async () => {
    const variant = unless((n) => ({ 3: HANG, 5: -1 })[n]);
    const { found, ms } = await fakeSearch({ format: '0..99', reference: echo, variant });
    expect(found).toBe('WA on 5');
    expect(ms).toBeLessThan(1000);
  });

  test('is not dropped when two slow runs wait as time ends, and the second one hangs', async () => {
    const variant = unless((n) => ({ 2: { ms: 900, output: 2 }, 3: HANG })[n]);
    const { found, ms } = await fakeSearch({ format: '0..99', reference: echo, variant, time: 400 });
    expect(found).toBe('TLE on 3');
    expect(ms).toBeLessThan(2000 + LIMIT_MS);
  });

  test('that there was no time to confirm takes the tick away', async () => {
    const variant = unless((n) => ({ 2: { ms: 3000, output: 2 }, 3: HANG })[n]);
    const { found, gaps } = await fakeSearch({ format: '0..99', reference: echo, variant, time: 400 });
    expect([found, gaps[0]]).toEqual([undefined, expect.stringMatching(/before 1 slow run could be timed/)]);
  });
});

test.each([4, 50, 700])('a search ends on time when a run takes %i ms', async (runMs) => {
  const program = taking(() => runMs, sum);
  const { found, ms, tally } = await fakeSearch({
    format: LIST,
    reference: sum,
    variant: program,
    time: 3000,
  });
  expect([found, tally.inputs > 0]).toEqual([undefined, true]);
  expect(ms).toBeGreaterThanOrEqual(3000);
  expect(ms).toBeLessThanOrEqual(4000 + (runMs > 300 ? runMs : 0));
});

test.each([200, 5000])('a search ends on time when validating an input takes %i ms', async (validMs) => {
  const { ms, tally, gaps } = await fakeSearch({
    format: LIST,
    reference: sum,
    variant: sum,
    validMs,
    time: 1000,
  });
  expect(ms).toBeLessThanOrEqual(2000);
  expect([tally.inputs > 0, /before any generated input/.test(gaps.join())]).toEqual([
    validMs < 1000,
    validMs > 1000,
  ]);
});

test.each([
  [10_000, true],
  [100, false],
])('with no valid input in %i ms, it is %s that the format is blamed', async (time, isStarved) => {
  const { tally } = await fakeSearch({ format: LIST, variant: sum, valid: () => false, validMs: 50, time });
  expect([tally.rejected > 0, tally.isStarved]).toEqual([true, isStarved]);
});

describe('a slow reference', () => {
  const counting = taking(([n]) => 4 + n / 1e4, echo);

  test('that counts up to a value lets a small bug be found in a second', async () => {
    const variant = unless((n) => (n === 39 ? 0 : undefined));
    const { found, ms } = await fakeSearch({ format: 'N = 0..2^60-1', reference: counting, variant });
    expect(found).toBe('WA on 39');
    expect(ms).toBeLessThan(1000);
  });

  test('is asked for values as large as it can afford, and seldom for more', async () => {
    const variant = unless((n) => (n > 200_000 && n < 2e6 ? 0 : undefined));
    expect((await fakeSearch({ format: 'N = 0..2^60-1', reference: counting, variant })).found).toBe(
      'WA on 200001',
    );
    const { tally } = await fakeSearch({ format: 'N = 0..2^60-1', reference: counting, variant: echo });
    expect(tally.unanswered).toBeGreaterThan(0);
    expect(tally.inputs - tally.unanswered).toBeGreaterThan(Math.max(200, tally.unanswered));
  });

  test('that is exponential in a count answers the most, and the large inputs still test the limits', async () => {
    const reference = taking(([n]) => 4 + 2 ** n / 1e3, sum);
    const { tally, gaps } = await fakeSearch({ format: LIST, reference, variant: sum, time: 5000 });
    expect([gaps, tally.fullSize > 5]).toEqual([[], true]);
    expect(tally.inputs - tally.unanswered).toBeGreaterThan(Math.max(200, tally.unanswered));
  });

  test('that answers few inputs takes the tick away, and a slow solution does too', async () => {
    const reference = taking(([n]) => (n > 20 ? Infinity : 4), echo);
    const beyond = await fakeSearch({ format: 'N = 1..10^18', reference, variant: echo });
    expect(beyond.comparisonGap).toMatch(/only \d+ inputs, as the reference could not.*--set/);
    const slow = await fakeSearch({ format: LIST, reference: sum, variant: taking(() => 700, sum) });
    expect(slow.comparisonGap).toMatch(/only \d+ inputs. A longer --time/);
  });

  test('that cannot answer the smallest input is the failure', async () => {
    const { found, variant } = await fakeSearch({ format: '0..9', reference: () => HANG, variant: echo });
    expect([found, variant.real]).toEqual(['TLE on 0', []]);
  });
});

describe('small inputs', () => {
  const format = 'N = 1..20000\nN ints in 1..10^9';

  test('get half of the time, whatever large ones and the sanitizer cost', async () => {
    const variant = taking(([n]) => 4 + n / 25, sum);
    const { smallMs, ms } = await fakeSearch({ format, reference: sum, variant, sanitized: variant });
    expect(smallMs / ms).toBeGreaterThanOrEqual(0.5);
  });

  test('go on while the sanitizer is built', async () => {
    const program = taking(() => 20, sum);
    const world = { format: LIST, reference: sum, variant: program, sanitized: sum, time: 2000 };
    const { smallMs, gaps } = await fakeSearch({ ...world, buildMs: 5000 });
    expect([smallMs > 5000, gaps]).toEqual([true, []]);
  });

  test('do not wait on a brute force at full size, as growing inputs have shown its reach', async () => {
    const reference = taking(([n]) => 4 + n ** 2 / 1000, sum);
    const { reference: log, tally } = await fakeSearch({ format, reference, variant: sum, time: 3000 });
    const missed = [...log.hosted, ...log.real].filter((input) => parseInt(input) > 4000);
    expect([missed.length, tally.fullSize > 5]).toEqual([0, true]);
  });

  test('that cost the reference much leave most of the time to others', async () => {
    const reference = taking(([n]) => (n > 5 ? 100 : 1), sum);
    const { reference: log } = await fakeSearch({ format: LIST, reference, variant: sum });
    const costly = log.hosted.filter((input) => parseInt(input) > 5);
    expect(costly.length).toBeGreaterThan(20);
    expect(costly.length).toBeLessThan(0.12 * log.hosted.length);
  });

  test('are each tried once, though their batches overlap', async () => {
    const quick = taking(() => 0.2, sum);
    const world = { format: 'N = 1..4\nN ints in 0..6', reference: quick, variant: quick };
    const { tally, variant } = await fakeSearch(world);
    expect([tally.isExhausted, tally.inputs, variant.hosted.length]).toEqual([true, 2800, 2800]);
  });
});

describe('the sanitizer', () => {
  const world = { format: LIST, reference: sum, variant: sum, time: 3000 };

  test('finds an error at full size, and its build is not counted', async () => {
    const sanitized = ([n]) => ({ crashes: n === 200 });
    const { first } = await fakeSearch({ ...world, sanitized, buildMs: 60_000, inputs: 60 });
    expect(first.data.text).toMatch(/^200\n/);
  });

  test('is not waited for where a small input fails', async () => {
    const { ms } = await fakeSearch({ ...world, variant: () => 1, sanitized: sum, buildMs: 60_000 });
    expect(ms).toBeLessThan(1000);
  });

  test('that is too slow at full size holds up little, and says so', async () => {
    const sanitized = taking(([n]) => (n > 100 ? Infinity : 1), sum);
    const { gaps, ms } = await fakeSearch({ ...world, sanitized, time: 8000, inputs: 300 });
    expect(gaps).toEqual([expect.stringMatching(/too slow under the sanitizer/)]);
    expect(ms).toBeLessThan(9000);
  });
});

describe('shrinking', () => {
  const fromTen = unless((n) => (n >= 10 ? -1 : undefined));
  const at = (n) => ({ format: '0..10^9', cases: [storedCase(n, n)] });

  test('bisects a large value', async () => {
    const variant = unless((n) => (n >= 123_456 ? -1 : undefined));
    const searched = await fakeSearch({ ...at(987_654_321), reference: taking(() => 100, echo), variant });
    expect(searched).toMatchObject({ found: 'WA on 123456', shrunk: 'fully' });
    expect(searched.variant.hosted.length).toBeLessThan(100);
  });

  test('waits for a reference that takes 0.4 s', async () => {
    const searched = await fakeSearch({
      ...at(987),
      reference: taking(() => 400, echo),
      variant: fromTen,
      time: 20_000,
    });
    expect(searched).toMatchObject({ found: 'WA on 10', shrunk: 'fully' });
  });

  test('does not claim to be done where no answers could be had', async () => {
    expect(await fakeSearch({ ...at(987), variant: fromTen })).toMatchObject({
      found: 'WA on 987',
      shrunk: 'partly',
    });
  });

  test('ends on an input that a real process fails on', async () => {
    const searched = await fakeSearch({ ...at(987), reference: echo, variant: fromTen, hosted: () => -1 });
    expect(searched).toMatchObject({ found: 'WA on 10', shrunk: 'fully' });
  });

  test.each([HANG, { isUnsure: true }])(
    'cannot be held up by candidates that hang, seen as %j',
    async (seen) => {
      const program = (small) => unless((n) => (n >= 990 ? -1 : small));
      const searched = await fakeSearch({
        ...at(1000),
        reference: echo,
        variant: program(HANG),
        hosted: program(seen),
        time: 1,
      });
      expect(searched.found).toMatch(/^WA on (99\d|1000)$/);
      expect(searched.shrinkingMs).toBeLessThanOrEqual(5000 + 1300 + 3 * START_MS);
    },
  );

  test('keeps the failure if a hook throws', async () => {
    const valid = () => {
      throw new UserError('oops');
    };
    const searched = await fakeSearch({ ...at(987), reference: echo, variant: fromTen, valid });
    expect(searched).toMatchObject({ found: 'WA on 987', shrunk: 'partly', error: 'oops' });
  });

  test('goes on halving a long list', async () => {
    const input = `20000\n${Array(20_000).fill(999_999).join(' ')}`;
    const variant = (numbers) => sum(numbers) + Number(numbers[0] > 20 && numbers[5] > 500_000);
    const [format, cases] = [LIST.replace('200', '20000'), [storedCase(input, 20_000 * 999_999)]];
    const { found } = await fakeSearch({ format, cases, reference: sum, variant, time: Infinity, inputs: 1 });
    expect(found).toMatch(/^WA on 21\//);
  });

  test('gives up on a long input that will not halve', async () => {
    const input = `1500\n${Array(1500).fill(123_456).join(' ')}`;
    const variant = (numbers) => (sum(numbers) >= 1500 * 123_456 && numbers[0] === 1500 ? 0 : sum(numbers));
    const cases = [storedCase(input, 1500 * 123_456)];
    const searched = await fakeSearch({
      format: LIST.replace('200', '2000'),
      cases,
      reference: sum,
      variant,
      time: Infinity,
      inputs: 1,
    });
    expect(searched.shrunk).toBe('partly');
    expect(searched.variant.hosted.length).toBeLessThan(300);
  });
});
