import { expect, test, vi } from 'vitest';
import { seededRandom } from '../util/stats/random.ts';
import { printFormat } from './language/constructs/registry.ts';
import { isSmaller, parseInput } from './edit/edit.ts';
import { everyInput } from './make/enumerate.ts';
import { Forecast } from './make/forecast.ts';
import { generate, largestSize } from './make/generate.ts';
import { mutate } from './edit/mutate.ts';
import { withMaxSize } from './language/narrow.ts';
import { parseFormat } from './language/parse-format.ts';
import { readInput } from './language/read-input.ts';
import { themesOf } from './make/shapes/recipes.ts';
import { shrink } from './edit/shrink.ts';
import { FormatError } from './language/tokens.ts';

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

/** A random format with every construct in it somewhere. Each name is at least 1. */
function randomFormat(random) {
  let serial = 0;
  const one = (...makers) => random.pick(makers)();
  const size = (known) => (known.length > 0 ? random.pick(known) : '2');
  const count = (known) => random.pick([size(known), `${size(known)}+1`, `min(${size(known)}, 3)`]);
  const range = (known) =>
    random.pick(['0..9', '-5..5', '1..10^18', `1..${size(known)}`, '-1.50..2.25', '0..59 width 2']);
  const name = (known) => known[known.push(`N${serial++}`) - 1];
  const item = (known) =>
    one(
      () => `${name(known)} = 1..6`,
      () => range(known),
      () => random.pick(['7', '"push"', `2*${size(known)}-1`, `(0-${size(known)})^2`]),
      () =>
        `${count(known)} ${random.pick(['', 'sorted ', 'distinct ', 'descending distinct '])}ints in -9..9`,
      () => `${count(known)} ${random.pick(['', 'sorted ', 'distinct '])}ints j in 1..2*j`,
      () => `${count(known)} distinct chars in "a-z"`,
      () =>
        `${random.pick([count(known), '1..5'])} chars in "${random.pick(['a-c', '01', '+-', '\\"가\\\\'])}"`,
      () => `${random.pick(['permutation', 'parents'])} of ${size(known)}`,
      () => `("a", ${range(known)} | "b")`,
      () => `joined(1..99, ":", 2 chars in "xy")`,
    );
  const items = (known) => Array.from({ length: random.int(1, 3) }, () => item(known)).join(', ');
  const block = (known, depth) =>
    Array.from({ length: random.int(1, 3) }, () => statement(known, depth)).flat();
  const indented = (known, depth) => block([...known], depth + 1).map((line) => `  ${line}`);
  const statement = (known, depth) =>
    one(
      () => items(known),
      () => items(known),
      () => `1, ${items([...known])} | 2, ${items([...known])}`,
      () => (depth < 2 ? [`repeat ${count(known)}:`, ...indented(known, depth)] : '1..9 text in "a-z"'),
      () => `repeat ${count(known)} distinct: 1..3, 1..3`,
      () =>
        `repeat i in 2..${size(known)}${random.pick(['', ' distinct'])}: 1..i-1, ${size(known)}+9-i ints in 0..9`,
      () =>
        `repeat ${count(known)}: ${random.pick(['distinct', 'sorted', 'descending distinct'])} 1..12, ${item([...known])}`,
      () => `repeat ${count(known)}: 2 all distinct ints in 1..30`,
      (side = size(known)) =>
        `repeat ${side} symmetric${random.pick(['', ' with diagonal 0'])}: ${side} ${random.pick(['ints in 1..9', 'chars in "YN"'])}`,
      () =>
        `repeat ${count(known)} with ${random.pick(['first', 'last', 'border', 'diagonal'])} 0: ${count(known)} ${random.pick(['ints in 1..9', 'chars in "YN"'])}`,
      () => `${count(known)} ${random.pick(['ints in 1..9', 'chars in "YN"'])} with first 1 with last 0`,
      () => [`K = 3 ints in 1..4`, `repeat i in 1..3: K[i] ints in 1..K[4-i]`],
      () => [
        `B = ${count(known)} ints in -9..9`,
        `where ${random.pick(['B % 2 == 1', 'B == 0 or abs(B) > 5'])}`,
      ],
      () => ['S = 1..5 chars in "ab"', 'length(S) chars in "cd", 1..length(S)'],
      () => [
        `repeat ${count(known)}:`,
        '  "push", 1..9 | "pop"',
        '  where so far count("pop") <= count("push")',
      ],
      () => [random.pick(['repeat 0..5: 0..3, 0..3', '1..5 ints in 1..3 one per line']), '0, 0'],
      () => '1..5 ints in 1..9, 0',
      () => `${random.pick(['', 'ordered '])}tree on ${size(known)}, ${range(known)}`,
      () => [
        `${name(known)} = 1..9`,
        `${known.at(-1)} ${random.pick(['simple', 'connected', 'directed acyclic', 'simple ordered'])} edges on 0..3`,
      ],
      () => [`let ${name(known)} = 1..4`, `3^${known.at(-1)}`],
      () => [
        `${name(known)} = 1..6, ${name(known)} = 1..6`,
        `where ${known.at(-2)} ${random.pick(['!=', '<', '==', '>='])} ${known.at(-1)}`,
      ],
      () => [
        `A${++serial} = ${count(known)} ints in 0..9`,
        `where sum(A${serial}) ${random.pick(['<=', '==', '>'])} 7`,
      ],
      () => [`repeat ${count(known)}: 3 chars in ".S"`, 'where count("S") >= 2'],
    );
  return parseFormat(block([], 0).join('\n'));
}

const CASES = SEEDS.map((seed) => {
  const random = seededRandom(seed);
  const format = randomFormat(random);
  const sizings = [1, 4, 9].flatMap((size) => ['varied', 'full'].map((mode) => ({ size, mode })));
  return { format, inputs: sizings.map((sizing) => generate(format, random, sizing)) };
});

test('what is generated reads back as valid', () => {
  for (const { format, inputs } of CASES) {
    for (const input of inputs) {
      expect(typeof input === 'string' ? readInput(format, input) : 'an input', format.text).toBe(input);
    }
  }
});

/** The first few items that are there, in a limited number of steps. */
function some(items, count, steps = 10 * count) {
  const taken = [];
  for (const item of items) {
    if (item !== undefined) taken.push(item);
    if (taken.length === count || --steps === 0) break;
  }
  return taken;
}

function expectValid(format, texts) {
  expect(
    texts.map((text) => readInput(format, text)),
    format.text,
  ).toEqual(texts);
}

test('every shrink is valid and smaller', () => {
  for (const [seed, { format, inputs }] of CASES.entries()) {
    const random = seededRandom(seed, 1);
    let best = parseInput(format, inputs[2]);
    const descent = shrink(format, best);
    for (let [step, turns] = [descent.next(), 0]; !step.done && turns < 3;) {
      const candidates = some(step.value, 16);
      expectValid(
        format,
        candidates.map(({ text }) => text),
      );
      const taken = candidates.length > 0 ? random.pick(candidates) : undefined;
      const next = taken && parseInput(format, taken.text);
      expect(!next || isSmaller(next, best), `${format.text}\n${best.text}\n${next?.text}`).toBe(true);
      best = next ?? best;
      turns += Number(next !== undefined);
      step = descent.next(taken);
    }
  }
});

test('every edit and every tiny input is valid, under a cap on the counts too', () => {
  for (const [seed, { format, inputs }] of CASES.entries()) {
    const [input, donor] = [inputs[2], inputs[3]].map((text) => parseInput(format, text));
    const edits = [1, 2, 3, 4].map((stream) => mutate(format, input, donor, seededRandom(seed, stream)).text);
    expectValid(format, [...edits, ...some(everyInput(withMaxSize(format, 2)), 4)]);
  }
});

test.each([
  ['-2..1', 4],
  ['A = 1..5, A..5', 15],
  ['N = 1..3, M = 1..2\nrepeat N: M chars in "01"', 2 + 4 + 8 + 4 + 16 + 64],
  ['N = 1..4\npermutation of N', 1 + 2 + 6 + 24],
  ['tree on 3', 3 * 2 * 4],
  ['1, 1..9, 1..9 | 2', 82],
  ['N = 1..3\n3-N ints in 1..9', 81 + 9 + 1],
  ['N = 0..4\nrepeat i in 2..N: 1..i-1', 1 + 1 + 1 + 2 + 6],
  ['4 ints i in 1..i', 24],
  ['A = 2 ints in -3..3\nwhere A % 2 == 1', 4 * 4],
  ['X = -2..2, Y = -2..2\nwhere (X == 0 or Y == 0) and abs(X+Y) == 2', 4],
  ['X = 0..4\nwhere X == 0 or X > 1 and 4 % X == 0', 3],
  ['S = 1..2 chars in "ab"\nlength(S) distinct chars in "xyz"', 2 * 3 + 4 * 6],
  ['2 descending ints in 1..3', 6],
  ['repeat 3: distinct 1..3', 6],
  ['repeat 2:\n  repeat 2: sorted distinct 1..3', 3 * 3],
  ['repeat 2: distinct 1..2, "a" | distinct 1..2, "b"', 2 + 2 + 8],
  ['repeat 1..2: distinct 1..3\n0', 3 + 6],
  ['repeat 2: 2 all distinct ints in 1..4', 24],
  ['2 simple ordered edges on 3', 6],
  ['repeat 2 symmetric: 2 ints in 0..2', 27],
  ['repeat 3 with border "#": 4 chars in "#.S"\nwhere count("S") == 1', 4],
  ['repeat 2 with first 1 with last 1: 2 ints in 0..1', 4],
  ['repeat 3 symmetric with diagonal "-": 3 chars in "YN"', 8],
  ['K = 2 ints in 1..2\nrepeat i in 1..2: 1..K[i]', 3 * 3],
  ['repeat 4:\n  "(" | ")"\n  where so far count(")") <= count("(")', 6],
])('%j has %i inputs, which are all listed', (text, count) => {
  expect(new Set([...everyInput(parseFormat(text))].filter(Boolean)).size).toBe(count);
});

/** Formats whose rules leave little room, and the count that a full input starts with. */
const TIGHT = [
  ['N = 2..300\nrepeat i in 2..N: 1..i-1, 1..9', 300],
  ['N = 1..300, M = 1..200\nrepeat i in 1..N: i..M', 200],
  ['N = 1..30\nrepeat i in 1..N distinct: 1..i', 30],
  ['N = 1..301\nwhere N % 2 == 0\nN ints in 1..9', 300],
  ['N = 1..300\nrepeat N:\n  X = -1..1, Y = 0..10^9\n  where X != 0 and (Y == 5 or Y % 10^6 == 7)', 300],
  ['N = 1..100\nrepeat i in 1..N:\n  A = 3 ints in 0..9\n  where sum(A) % 2 == i % 2', 100],
  ['N = 1..300\nA = N sorted distinct ints in 1..600\nwhere A % 2 == 1', 300],
  ['N = 2..300\nA = N ints in -9..9\nwhere A != 0 and sum(A) == 0', 300],
  ['N = 1..300\nA = N ints in 1..9\nB = N ints in 1..9\nwhere A <= B', 300],
  ['T = 1..300\nrepeat T:\n  S = 1..10^5 chars in "a-z"\n  where sum(length(S)) <= 900', 300],
  ['T = 1..30\nrepeat T:\n  N = 2..99, M = 1..99\n  repeat M: L = 1..N, L+1..N\nwhere sum(M) <= 200', 30],
  ['N = 1..300\nN distinct chars in "a-z"', 26],
  ['N = 1..300\nN descending distinct ints in 1..N', 300],
  ['N = 1..999\nrepeat N: distinct 1..300, sorted distinct 1..N', 300],
  ['N = 1..300\nrepeat N:\n  A = distinct 1..2*N\n  where A % 2 == 0', 300],
  ['N = 2..300\nordered tree on N, distinct 1..N-1', 300],
  ['N = 1..20, M = 1..20\nrepeat N: M all distinct ints in 1..N*M', 20],
  ['N = 2..20, M = 1..999\nM simple directed ordered edges on N', 20],
  ['N = 1..20\nrepeat N symmetric with diagonal 0: N ints in 1..9', 20],
  ['N = 1..300\nK = N ints in 1..300\nwhere sum(K) <= 900\nrepeat i in 1..N: K[i] ints in 1..9', 300],
  ['N = 1..999\nrepeat N:\n  X = 1..9\n  where so far sum(X) <= 300', 300],
  [
    'N = 1..300\nrepeat N:\n  "push" | "pop"\n  where so far count("pop") <= count("push")\nwhere count("pop") == count("push")',
    300,
  ],
];

test.each(TIGHT)('%j reaches a count of %i, and each of its shapes is valid', (text, count) => {
  const format = parseFormat(text);
  const [first, ...others] = [undefined, ...themesOf(format).slice(0, 4)].map((recipe, seed) =>
    generate(format, seededRandom(seed), { size: largestSize(format), mode: 'full', recipe }),
  );
  expect(parseInt(first)).toBe(count);
  expectValid(format, [first, ...others].map(String));
});

test('values that no sum depends on are drawn without a forecast each', () => {
  const format = parseFormat(`T = 1..9
repeat T:
  S = 1..5000 chars in "a-z"
  M = 1..5000
  repeat M: L = 1..length(S), L..length(S)
where sum(M) <= 5000 and sum(length(S)) <= 5000`);
  const looks = vi.spyOn(Forecast.prototype, 'times');
  const input = generate(format, seededRandom(1), { size: 5000, mode: 'full' });
  expect(input.split('\n').length).toBeGreaterThan(4000);
  expect(looks.mock.calls.length).toBeLessThan(2000);
  looks.mockRestore();
  expectValid(format, [input]);
});

test('a long list is written as it is drawn, and is never held to be sorted', () => {
  const format = parseFormat('20000 ints in 1..10^9');
  const sorts = vi.spyOn(Array.prototype, 'sort');
  for (const seed of SEEDS.slice(0, 20)) generate(format, seededRandom(seed), { size: 1, mode: 'full' });
  const lengths = sorts.mock.contexts.map(({ length }) => length);
  sorts.mockRestore();
  expect(lengths).not.toContain(20_000);
});

test('a printed format parses to itself', () => {
  for (const { format } of CASES) {
    expect(parseFormat(printFormat(format.statements)).statements, format.text).toEqual(format.statements);
  }
});

test('a damaged format or input gets a message, never a crash', () => {
  const noise = ['', '(', ')', '|', ',', '"', '..', '-', '\n', ' ', '0', '.5', '=', 'let ', 'repeat ', '^99'];
  const damaged = (text, random, at = random.int(0, text.length)) =>
    text.slice(0, at) + random.pick(noise) + text.slice(at + random.int(0, 2));
  const outcomeOf = (task) => {
    try {
      return task();
    } catch (error) {
      return error;
    }
  };
  for (const [seed, { format, inputs }] of CASES.entries()) {
    const random = seededRandom(seed, 2);
    for (let round = 0; round < 5; round++) {
      const text = damaged(format.text, random);
      const outcomes = [
        outcomeOf(() => readInput(parseFormat(text), inputs[0])),
        outcomeOf(() => readInput(format, damaged(inputs[2], random))),
      ];
      expect(
        outcomes.filter((one) => typeof one !== 'string' && !(one instanceof FormatError)),
        text,
      ).toEqual([]);
    }
  }
});
