import { expect, test } from 'vitest';
import { seededRandom } from '../../util/stats/random.ts';
import { parseFormat } from '../parse-format.ts';
import { readInput } from '../read-input.ts';
import { draftFrom } from './from-samples.ts';
import { applyStatement } from './from-statement.ts';
import { applyValidator } from './from-validator.ts';

const bare = (draft) => draft.toFormat().text.replaceAll(/ +#.*/g, '').trimEnd();
const MAZES = ['3 4\n1011\n1110\n0011\n', '2 2\n11\n01\n'];

test.each([
  ['a list', ['5\n30 -1 40 -1 7\n'], 'N = 2..5\nN ints in -1..40'],
  ['a grid', MAZES, 'N = 2..5, M = 2..5\nrepeat N: M chars in "01"'],
  ['a start and a goal', ['2 4\nS..#\n#..E\n'], /\nwhere count\("E"\) == 1\nwhere count\("S"\) == 1$/],
  ['a permutation', ['4\n2 4 1 3\n'], 'N = 2..5\npermutation of N'],
  ['a tree', ['5\n1 2\n3 1\n3 4\n5 3\n'], 'N = 2..5\ntree on N'],
  ['a graph', ['4 5\n1 2 90\n3 1 20\n3 4 35\n2 4 70\n3 2 70\n'], /M simple connected edges on N, 20\.\.90$/],
  [
    'several tests',
    ['2\n3\n10 50 50\n4\n70 60 60 90\n'],
    /repeat N:\n {2}M = 2\.\.5\n {2}M ints in 10\.\.90$/,
  ],
  ['ranges of indexes', ['5 3\n70 70 10 90 30\n1 3\n2 2\n4 5\n'], /repeat M distinct: A = 1\.\..*, A\.\.N$/],
  [
    'a start vertex',
    ['4 5 4\n1 2\n3 1\n3 4\n4 2\n2 3\n', '9 2 7\n9 1\n4 2\n'],
    /, 1\.\.N\nM simple edges on N$/,
  ],
  ['commands', ['5\npush 10\npop\npush 30\npush 10\npop\n'], /repeat N: "pop" \| "push", 10\.\.30$/],
  ['a sentinel', ['10 30\n90 20\n10 30\n0 0\n'], 'repeat 2..5: 10..90, 20..30\n0, 0'],
  ['a value on each line', ['3\n70\n10\n70\n'], 'N = 2..5\nN ints in 10..70 one per line'],
])('the samples show %s', (_, samples, wanted) => {
  const text = bare(draftFrom(samples));
  expect(typeof wanted === 'string' ? text === wanted : wanted.test(text), text).toBe(true);
});

test.each([
  '첫째 줄에 두 정수 R, C(2 ≤ R, C ≤ 1,000)가 주어진다.',
  String.raw`The first line has $R$ and $C$ ($2 \le R, C \le 10^{3}$).`,
  '첫째 줄에 R과 C가 주어진다. R과 C는 2보다 크거나 같고, 1,000보다 작거나 같다.',
])('the statement %s gives bounds and names', (statement) => {
  const draft = draftFrom(MAZES);
  applyStatement(draft, statement);
  expect(draft.toFormat().text).toBe('R = 2..1000, C = 2..1000\nrepeat R: C chars in "01"\n');
});

test('a bound that the statement lacks is marked, and a limit on a sum is kept', () => {
  const draft = draftFrom(['2\n3\n10 50 50\n4\n70 60 60 90\n']);
  applyStatement(
    draft,
    'First t (1 ≤ t ≤ 100). Each test has n (1 ≤ n ≤ 2×10^5). The sum of n over all tests does not exceed 2×10^5.',
  );
  expect(draft.toFormat().text).toBe(
    't = 1..100\nrepeat t:\n  n = 1..2*10^5\n  n ints in 10..90  # a guess: 10..90\nwhere sum(n) <= 2*10^5\n',
  );
});

test.each([
  ['drops what only the sample has', '5 2\n10 20 30 40 50\n', 'N = 3..250, 0..N\nN ints in -77..10^9\n'],
  [
    'ties values to a number that counts nothing',
    '9\n4\n9 2 9 5\n',
    'A = 1..700\nN = 1..50\nN ints in 1..A\n',
  ],
  [
    'lifts one count to reach another',
    '5 4\n1 2\n3 1\n3 4\n5 3\n',
    'N = 2..90, M = 1..400\nM simple connected edges on N\n',
  ],
  [
    'frees a letter that the sample has once',
    '2 3\n..#\n...\n',
    'N = 1..20, M = 1..30\nrepeat N: M chars in "#."\n',
  ],
])('a validator gives the true bounds, and %s', async (_, sample, text) => {
  const truth = parseFormat(text);
  const draft = draftFrom([sample]);
  const ask = async (inputs) => inputs.map((input) => typeof readInput(truth, input) === 'string');
  await applyValidator(draft, ask, seededRandom(1));
  expect(draft.toFormat().text).toBe(text);
});
