import { expect, test } from 'vitest';
import { seededRandom } from '../util/stats/random.ts';
import { printFormat } from './constructs/registry.ts';
import { isSmaller, parseInput } from './edit.ts';
import { everyInput } from './enumerate.ts';
import { generate } from './generate.ts';
import { mutate } from './mutate.ts';
import { withMaxSize } from './narrow.ts';
import { parseFormat } from './parse-format.ts';
import { readInput } from './read-input.ts';
import { shrink } from './shrink.ts';
import { FormatError } from './tokens.ts';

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
      () => `${count(known)} ${random.pick(['', 'sorted ', 'distinct '])}ints in -9..9`,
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
      () => [random.pick(['repeat 0..5: 0..3, 0..3', '1..5 ints in 1..3 one per line']), '0, 0'],
      () => '1..5 ints in 1..9, 0',
      () => `tree on ${size(known)}, ${range(known)}`,
      () => [
        `${name(known)} = 1..9`,
        `${known.at(-1)} ${random.pick(['simple', 'connected', 'directed acyclic'])} edges on 0..3`,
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
])('%j has %i inputs, which are all listed', (text, count) => {
  expect(new Set([...everyInput(parseFormat(text))].filter(Boolean)).size).toBe(count);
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
