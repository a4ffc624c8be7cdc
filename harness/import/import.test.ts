import fs from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { sandbox, SUM_JS, verdictsOf } from '../testing/sandbox.ts';

const caseFile = (box, id) => parse(box.read(`cases/${id}.yaml`), { schema: 'failsafe' });
const zip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]),
      ),
    ),
  );
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

function page({ label = '', output = '', time = '1 초 ' } = {}) {
  return `\uFEFF<!DOCTYPE html>\r\n<meta name="problem-id" content="2442"><h1><span id="problem_title">별 &amp; 찍기</span>${label}</h1>
    <table id="problem-info"><thead><tr><th>시간 제한</th></tr></thead><tbody><tr><td>${time}</td><td>192 MB</td></tr></tbody></table>
    <div id="problem_output"><p>${output}</p></div>
    <pre id="sample-input-1">0011\r\n</pre><pre id="sample-output-1">  #\r\n #&lt;# \r\n</pre>`;
}

const PAYLOAD = {
  name: 'A + B',
  url: 'https://www.acmicpc.net/problem/1000',
  timeLimit: 500,
  memoryLimit: 128,
  tests: [{ input: '1 2\n', output: '3\n' }],
};

describe('a Baekjoon page', () => {
  test('gives its limits, and its samples byte for byte', async () => {
    const box = sandbox({ '별 찍기.html': page({ time: '0.5 초 (추가 시간 없음) ' }) });
    await box.judge(['import', '별 찍기.html'], { reject: true });
    expect(caseFile(box, '2442')).toMatchObject({
      title: '별 & 찍기',
      limits: { time: '500ms', memory: '192MB', languageBonus: 'false' },
    });
    await box.judge(['export', '2442', '-o', 'out']);
    expect([box.read('out/sample-1.in'), box.read('out/sample-1.out')]).toEqual(['0011\n', '  #\n #<# \n']);
  });

  test.each([
    [{ output: '절대/상대 오차는 10<sup>-9</sup>까지 허용한다.' }, { float: '1e-9' }],
    [
      { output: '오차는 <math><mn>10</mn><mo>−</mo><mn>6</mn></math>$10^{-6}$까지 허용한다.' },
      { float: '1e-6' },
    ],
    [{ output: '작은 오차는 허용한다.' }, 'special'],
    [{ label: '<span class="problem-label problem-label-spj">스페셜 저지</span>' }, 'special'],
  ])('with %j is not compared as plain text', async (parts, compare) => {
    const box = sandbox({ 'p.html': page(parts) });
    const { leftOut } = await box.json(['import', 'p.html']);
    expect([caseFile(box, '2442').compare, leftOut.length]).toEqual([compare, compare === 'special' ? 1 : 0]);
  });
});

test("importing twice adds only what is new, and keeps the user's edits", async () => {
  const box = sandbox({ 'p.json': JSON.stringify(PAYLOAD) });
  await box.judge(['import', 'p.json']);
  const edited = `# mine\n${box.read('cases/1000.yaml').replace('500ms', '3s')}`;
  box.write({
    'cases/1000.yaml': edited,
    'p.json': JSON.stringify({ ...PAYLOAD, tests: [{ input: '5 5', output: '10' }, ...PAYLOAD.tests] }),
  });
  expect(await box.json(['import', 'p.json'])).toMatchObject({
    cases: ['sample-1-2'],
    settings: [],
    leftOut: [expect.stringContaining('"limits"')],
  });
  expect(box.read('cases/1000.yaml')).toBe(`${edited}  - name: sample-1-2\n    input: 5 5\n    output: 10\n`);
});

test('a CPH problem brings its source', async () => {
  const prob = { ...PAYLOAD, name: 'Local: sum', url: 'C:\\old\\sum.js', srcPath: 'C:\\old\\sum.js' };
  const box = sandbox({ '.cph/.sum.js_ab.prob': JSON.stringify(prob), 'sum.js': SUM_JS });
  await box.judge(['import', '.cph/.sum.js_ab.prob']);
  expect(verdictsOf(await box.run({ problem: 'sum' }))).toEqual({ sum: 'AC' });
});

test('another answer to a known input is listed as left out', async () => {
  const tests = ['YES', 'NO'].map((output) => ({ input: '8', output }));
  const box = sandbox({ 'p.json': JSON.stringify({ ...PAYLOAD, tests }) });
  expect(await box.json(['import', 'p.json'])).toMatchObject({
    cases: ['sample-1'],
    leftOut: [expect.stringContaining('another answer')],
  });
});

describe('an archive', () => {
  test('keeps Hangul names that are not marked as UTF-8', async () => {
    const unmarked = zip({ 'xxxxxx.in': '1' })
      .toString('latin1')
      .replaceAll('xxxxxx', Buffer.from('예제').toString('latin1'));
    expect(
      (await sandbox({ 'p.zip': Buffer.from(unmarked, 'latin1') }).json(['import', 'p.zip'])).cases,
    ).toEqual(['예제']);
  });

  test('cannot write outside the workspace', async () => {
    const names = ['../../evil', '/tmp/evil', 'C:\\evil', 'fine'];
    const box = sandbox({
      'a/b/p.zip': zip(Object.fromEntries(names.map((name) => [`${name}.in`, name.repeat(999)]))),
    });
    expect((await box.json(['import', 'p.zip'], { cwd: box.at('a/b') })).cases).toHaveLength(4);
    const written = fs.readdirSync(box.root, { recursive: true }).filter((name) => name.endsWith('.in'));
    expect(written).toEqual(Array(4).fill(expect.stringMatching(/^a\/b\/cases\/p\/[\w-]+\.in$/)));
  });

  test.each([
    ['too large', () => zip({ '1.in': new Uint8Array(257 << 20) }), /limit of 256 MB/],
    ['cut short', () => zip({ '1.in': 'data' }).subarray(0, 40), /cannot be unpacked/],
    [
      'in UTF-16',
      () => zip({ '1.in': '1', '2.in': Buffer.from('\uFEFF1', 'utf16le') }),
      /2\.in is not UTF-8/,
    ],
  ])('that is %s is refused, and leaves nothing', async (_, make, message) => {
    const box = sandbox({ 'p.zip': make() });
    expect(await box.judge(['import', 'p.zip'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(message),
    });
    expect(fs.readdirSync(box.root)).toEqual(['p.zip']);
  });
});

describe('a Kattis package', () => {
  const COMMON = {
    'data/sample/1.in': '1 2\n',
    'data/sample/1.ans': '3.0\n',
    'submissions/accepted/sum.js': SUM_JS,
    'submissions/accepted/sum.hs': '',
    'submissions/wrong_answer/sum.js': 'console.log(4)',
    'submissions/run_time_error/crash.py': '[][0]',
    'input_validators/validate.py': 'import sys\nsys.exit(42)',
  };
  const VALIDATOR = 'import sys\nsys.exit(42 if float(input()) == float(sys.argv[4]) else 43)';

  test.each([
    ['legacy', { 'problem.yaml': 'name: Sum\nlimits:\nvalidator_flags: float_tolerance 1e-6' }],
    [
      'legacy with a validator',
      { 'problem.yaml': 'validation: custom\nvalidator_flags: 3', 'output_validators/v/v.py': VALIDATOR },
    ],
    [
      '2025-09',
      {
        'problem.yaml':
          'problem_format_version: 2025-09\nname: { sv: Summa, en: Sum }\nlimits: { time_limit: 1.5 }',
        'output_validator/v.py': VALIDATOR,
        'data/sample/test_group.yaml': 'output_validator_args: ["3"]',
        'submissions/other/zero.js': 'console.log(0)',
        'submissions/submissions.yaml':
          'other/*:\n  required: [WA]\naccepted/sum.js:\n  authors: [{ name: x }]',
      },
    ],
  ])('%s gives each submission its verdict', async (_, files) => {
    const box = sandbox({ 'sum.zip': zip(under('sum', { ...COMMON, ...files })) });
    expect((await box.json(['import', 'sum.zip'])).leftOut).toContainEqual(expect.stringContaining('sum.hs'));
    const result = await box.json(['run', '--wrong']);
    expect(result).toMatchObject({ ok: true, stderr: '' });
    expect(verdictsOf(result)).toMatchObject({ sum: 'AC', 'sum-2': 'WA', crash: 'RE' });
    expect(await box.json(['import', 'sum.zip'])).toMatchObject({ cases: [], settings: [], files: [] });
  });
});

describe('a testcase.ac folder', () => {
  const FOLDER = under('checkout/testcase/boj/1000', {
    'metadata.yaml': 'title: A+B\ntimeLimitMs: 2000\nmemoryLimitMb: 128\nauthors: { correct_sum.js: x }',
    'correct_sum.js': SUM_JS,
    'rejected_small.js': 'console.log(3)',
    'generator_random.py': 'import sys\nprint(int(sys.argv[1]) % 9 + 3, 1)',
    'validator.cpp': '#include "testlib.h"\nint main() { return VALID; }',
    'sample_1.in': '1 2\n',
    'sample_1.out': '3\n',
    'testcase_1.txt': '2 1\n',
  });

  test("is ready for stress, with the checkout's testlib.h", async () => {
    const box = sandbox({ ...FOLDER, 'checkout/third_party/testlib/testlib.h': '#define VALID 0' });
    expect(await box.json(['import', 'checkout/testcase/boj/1000'])).toMatchObject({
      cases: ['sample_1', 'testcase_1'],
      leftOut: [],
    });
    fs.rmSync(box.at('checkout'), { recursive: true });
    expect((await box.json(['stress', '1000', '--wrong'])).counterexample).toMatchObject({
      solution: 'rejected_small',
      verdict: 'WA',
    });
  });

  test('says where to put testlib.h', async () => {
    expect((await sandbox(FOLDER).json(['import', 'checkout/testcase/boj/1000'])).leftOut).toEqual([
      expect.stringMatching(/testlib\.h.*cases\//),
    ]);
  });
});

describe('judge new', () => {
  test('goes from an empty folder to a verdict, and overwrites nothing', async () => {
    const box = sandbox();
    await box.judge(['new', '미로']);
    expect(verdictsOf(await box.run())).toEqual({ main: 'AC' });
    box.write({ 'solutions/미로/main.ts': 'mine' });
    expect([(await box.judge(['new', '미로'])).exitCode, box.read('solutions/미로/main.ts')]).toEqual([
      2,
      'mine',
    ]);
    expect((await box.judge(['new', '../up'])).exitCode).toBe(2);
  });

  test("takes the user's template, and an import replaces its placeholder", async () => {
    const box = sandbox({
      'judge.yaml': 'template: start.js',
      'start.js': SUM_JS,
      'p.json': JSON.stringify(PAYLOAD),
    });
    for (const args of [
      ['new', '1000'],
      ['import', 'p.json'],
    ]) {
      await box.judge(args);
    }
    expect(verdictsOf(await box.run())).toEqual({ main: 'AC' });
    await box.judge(['new', '1000', '--lang', 'c']);
    expect(box.read('solutions/1000/main.c')).toContain('stdio.h');
  });
});

test('export changes no file unless forced', async () => {
  const box = sandbox({
    'cases/p.yaml': 'cases: [{ name: ../a, input: 1, output: 2 }]',
    'p-cases/a.out': 'mine',
  });
  expect([(await box.judge(['export', 'p'])).exitCode, box.exists('p-cases/a.in')]).toEqual([2, false]);
  await box.judge(['export', 'p', '--force']);
  expect([box.read('p-cases/a.in'), box.read('p-cases/a.out')]).toEqual(['1\n', '2\n']);
});

test('export refuses a file as its folder', async () => {
  const box = sandbox({ 'cases/p.yaml': 'cases: [{ input: 1, output: 2 }]', notes: 'mine' });
  const { exitCode, stderr } = await box.judge(['export', 'p', '-o', 'notes', '--force']);
  expect([exitCode, box.read('notes')]).toEqual([2, 'mine']);
  expect(stderr).toContain('notes: it is a file, not a folder');
});
