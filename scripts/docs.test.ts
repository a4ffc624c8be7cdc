import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { caseFileSchema } from '../harness/problems/config/case-schema.ts';
import { settingsSchema } from '../harness/problems/config/settings-schema.ts';
import { parseFormat } from '../harness/format/language/parse-format.ts';
import { CLI, REPOSITORY, sandbox, SUM_JS } from '../harness/testing/sandbox.ts';

const PAGES = ['README.md', ...fs.readdirSync(`${REPOSITORY}/docs`).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith('.md'),
);
const read = (name) => fs.readFileSync(path.join(REPOSITORY, name), 'utf8');

function blocksOf(page, language) {
  return [...read(page).matchAll(/^```(\w*)\n([^]*?)^```/gm)].flatMap(([, tag, text]) =>
    tag === language ? text : [],
  );
}

/** These need a person, a desktop or the network. .ci/check-package runs `npm start`. */
const NOT_RUN = /^(npm|git) |--(debugger|clipboard|copy)\b/;

/** Shell code that cuts a search or a timing short. One whose output is compared is counted, so that a busy machine gets as far. */
const SHORTEN = `case "$*" in
  *--help*) ;;
  bench*--growth*) set -- "$@" --time 100ms --max-size 100;;
  bench*) set -- "$@" --time 100ms;;
  stress*--slowest* | stress*--time*) set -- "$@" --time 500ms;;
  stress*wrong/*--seed*) set -- "$@" --inputs 100000;;
  stress*) set -- "$@" --inputs 40;;
esac`;

const OPENING_WORDS = 5;

const SUM_CPP = `#include <cstdio>
int main() {
  int a, b;
  scanf("%d %d", &a, &b);
  for (volatile int spins = a > 1000; spins;);
  printf("%d\\n", a + b);
}`;

/** bench starts each solution a hundred times, and a program in C starts at once. */
const MAZE_C = `#include <stdio.h>
char maze[102][103];
int rows, columns, queue[100 * 100][3] = {{1, 1, 1}}, end = 1;
void visit(int row, int column, int cells) {
  if (maze[row][column] != '1') return;
  maze[row][column] = '0';
  queue[end][0] = row, queue[end][1] = column, queue[end++][2] = cells;
}
int main(void) {
  scanf("%d %d", &rows, &columns);
  for (int row = 1; row <= rows; row++) scanf("%s", maze[row] + 1);
  maze[1][1] = '0';
  for (int at = 0; at < end; at++) {
    int row = queue[at][0], column = queue[at][1], cells = queue[at][2];
    if (row == rows && column == columns) printf("%d\\n", cells);
    for (int step = -1; step <= 1; step += 2) visit(row + step, column, cells + 1), visit(row, column + step, cells + 1);
  }
}`;

/** Leaves problem 2178 with two right variants, a small case and a large one. scripts/mazes has the tests that judge it all. */
function trimMazes(box) {
  const { limits, cases, ...rest } = parse(box.read('cases/2178.yaml'), { schema: 'failsafe' });
  box.write({
    'cases/2178.yaml': { ...rest, limits: { ...limits, languageBonus: false }, cases: cases.slice(0, 1) },
  });
  fs.rmSync(box.at('solutions/2178/linked-list-bfs.ts'));
  for (const name of fs.readdirSync(box.at('cases/2178'))) {
    if (/\.(in|out)$/.test(name) && !name.startsWith('open-100')) fs.rmSync(box.at(`cases/2178/${name}`));
  }
}

/** The repository's own problems, and the files that a page's examples take for granted. */
async function workspaceFor(page) {
  const box = sandbox({
    'page.html': read('compatibility/v1/sources/page.html').replace('3.0', '3'),
    ...(page === 'README.md' && { 'solutions/1000/main.js': SUM_JS }),
    ...(page === 'docs/exec.md' && {
      'cases/1000.yaml': {
        limits: { time: '1s' },
        cases: [
          { name: 'sample-1', input: '1 2', output: 3 },
          { name: 'big', input: '9999 1' },
        ],
      },
      'solutions/1000/a.cpp': SUM_CPP,
      'solutions/1000/big.txt': '5 6',
      'solutions/1000/in.txt': '7 8',
      'solutions/1000/out.txt': '15',
    }),
  });
  const copy = (from, to = from) => fs.cpSync(path.join(REPOSITORY, from), box.at(to), { recursive: true });
  if (page === 'docs/testcase-ac.md') copy('compatibility/v1/sources/1001', 'testcase-ac/testcase/boj/1000');
  else {
    for (const folder of ['cases', 'solutions']) copy(folder);
    trimMazes(box);
  }
  if (page === 'docs/bench.md') {
    fs.rmSync(box.at('solutions/2178'), { recursive: true });
    box.write({ 'solutions/2178/queue-bfs.c': MAZE_C, 'solutions/2178/other.c': MAZE_C });
  }
  for (const words of ['init', 'add .', 'commit -m first']) {
    await execa('git', ['-c', 'user.name=t', '-c', 'user.email=t@t', ...words.split(' ')], { cwd: box.root });
  }
  // Status 1 is a solution's failure, which many examples are there to show.
  const judge = `${SHORTEN}\n'${process.execPath}' '${CLI}' "$@"\n[ $? -le 1 ]`;
  const cwd = page === 'docs/exec.md' ? box.at('solutions/1000') : box.root;
  return (script) =>
    execa('sh', ['-ec', script], { cwd, env: box.withPrograms({ judge }), input: '1 2\n', all: true });
}

test.each(PAGES.filter((page) => blocksOf(page, 'sh').length > 0))(
  'the commands of %s run',
  async (page) => {
    const lines = blocksOf(page, 'sh').flatMap((block) => block.split('\n'));
    const shell = await workspaceFor(page);
    await shell(lines.filter((line) => !NOT_RUN.test(line)).join('\n'));

    for (const line of lines.filter((one) => NOT_RUN.test(one) && one.startsWith('judge'))) {
      const { stdout } = await shell(`judge ${line.split(' ')[1]} --help`);
      for (const flag of line.replace(/#.*/, '').match(/--[\w-]+/g)) expect(stdout).toContain(flag);
    }
    // A transcript begins as the real output does, but for its figures. Who wins a bench is left to chance.
    const opening = (text) => text.replaceAll(/[\d.]+/g, '0').split(/\s+/, OPENING_WORDS);
    for (const [, command, output] of blocksOf(page, '').flatMap((block) => [
      ...block.matchAll(/^\$ (.*)\n([^]*)/g),
    ])) {
      const { stdout, stderr } = await shell(command);
      const start = (text) => opening(command.includes('bench') ? text.split('\n\n')[1] : text);
      expect(start(stdout || stderr)).toEqual(start(output));
    }
  },
  240_000,
);

test('the walkthrough goes as it says', async () => {
  const box = sandbox({ 'best-stretch.html': read('docs/best-stretch.html') });
  const withoutFigures = (text) => text.replaceAll(/[\d.]+ (ms|MB|bytes)/g, '');
  for (const [, language, text] of read('docs/walkthrough.md').matchAll(/^```(\w*)\n([^]*?)^```/gm)) {
    const [first, ...rest] = text.trimEnd().split('\n');
    if (language) {
      box.write({ [first.replace('# ', '')]: text });
      continue;
    }
    const words = first.replace('$ judge ', '').split(' ');
    // A tick needs inputs of full size.
    const effort = rest[0]?.startsWith('✓') ? ['--inputs', '100'] : ['--inputs', '20', '--max-size', '8'];
    const counted = words[0] === 'stress' ? [...effort, '--seed', '1'] : [];
    // With no terminal, a flag gives the answer that the page gives with a key.
    const [asked, answered] = rest.join('\n').split(/^\[y\] .* y\n/m);
    const [opening, question = ''] = withoutFigures(asked).split(/^\.\.\.$/m);
    const { stdout, stderr } = await box.call([...words, ...counted]);
    expect(withoutFigures(stdout || stderr).slice(0, opening.length)).toBe(opening);
    expect(stdout).toContain(question);
    if (!answered) continue;
    const after = await box.call([...words, ...counted, '--legal']);
    expect(`${after.stderr}\n${after.stdout}`).toContain(answered.replace(/\.\.\.$/, ''));
  }
});

test('every YAML example is a case file or a judge.yaml', () => {
  for (const text of PAGES.flatMap((page) => blocksOf(page, 'yaml'))) {
    const value = parse(text, { schema: 'failsafe' });
    const isCaseFile = caseFileSchema.safeParse({ cases: [], ...value }).success;
    expect(isCaseFile || settingsSchema.safeParse(value).success, text).toBe(true);
    if (value.format) parseFormat(value.format);
  }
});

test('every link between pages leads to a file, and to a heading in it', () => {
  const anchorsOf = (page) =>
    read(page)
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .replace(/^#+ /, '')
          .toLowerCase()
          .replaceAll(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  for (const page of PAGES) {
    for (const [, file, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = file ? path.join(path.dirname(page), file) : page;
      expect(fs.existsSync(path.join(REPOSITORY, target)), `${page}: ${file}`).toBe(true);
      expect(anchor ? anchorsOf(target) : [anchor], page).toContain(anchor);
    }
  }
});
