/** What a program can see of one build of the product, when it works on the files of one format version. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { execa } from 'execa';

const COMMANDS = 'run bundle bench stress show new import listen export doctor'.split(' ');
const SOURCES = 'page.html companion.json interactive.json cph/.cph/local.prob pairs package 1001'.split(' ');

const USES = [
  'run --wrong --json',
  'run every-key --case small --jobs 1 --lang c99 --node node --junit junit.xml --html run.html --json',
  'run solutions/every-key/sum.js --cases cases/every-key --json',
  'run no-such-problem',
  'bundle solutions/every-key/sum.js --problem 1000 --target js --node-version 18 -o Main.js',
  'bundle solutions/every-key/wrong/past-nine.js',
  'bundle solutions/every-key/wrong/past-nine.js --force',
  'bench every-key solutions/every-key/sum.c solutions/every-key/sum.awk --case small --time 100ms --json',
  'stress every-key solutions/every-key/wrong/past-nine.js --seed 1 --isolate --reference sum.awk --save --json',
  'stress every-key solutions/every-key/sum.c --seed 1 --no-stored --max-size 3 --time 100ms --json',
  'stress hooks --seed 1 --time 100ms --json',
  'show hooks case-1 --routes 1 --json',
  'export every-key -o exported',
  'new fresh',
  'doctor --json',
  ...SOURCES.map((source) => `import ../sources/${source} --json`),
];

/** Each path in a JSON value with its type, such as `problems[].id: string`. Any figure may be null. */
function fieldsOf(value: unknown, at = ''): string[] {
  if (Array.isArray(value)) return [`${at}: array`, ...value.flatMap((item) => fieldsOf(item, `${at}[]`))];
  if (value === null) return [at];
  if (typeof value !== 'object') return [at, `${at}: ${typeof value}`];
  return [at, ...Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, `${at}.${key}`))];
}

/** The results that do not depend on the machine's speed. */
function verdictsIn(json: string): string[] {
  const { problems = [] }: Partial<import('../harness/index.ts').RunResult> = JSON.parse(json);
  return problems.flatMap(({ id, title, solutions }) =>
    solutions.flatMap(({ name, language, limits, ok, cases }) => [
      `${id} ${title} ${name}: ${language}, ${limits.timeMs} ms, ${limits.memoryKb} KB, ok ${ok}`,
      ...cases.map((result) => `${id} ${name} ${result.name}: ${result.verdict}`),
    ]),
  );
}

/** Facts by the command that shows them. A later release may add facts, and must keep all of these. */
export async function observe(dist: string, version: string): Promise<Record<string, string[]>> {
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'compatibility-'));
  fs.cpSync(path.join(import.meta.dirname, version), copy, { recursive: true });
  const cwd = path.join(copy, 'workspace');
  const judge = (words: string) =>
    execa(process.execPath, [path.join(dist, 'judge.cjs'), ...words.split(' ')], { cwd, reject: false });
  const facts: Record<string, string[]> = {};
  try {
    for (const command of COMMANDS) {
      const { stdout } = await judge(`${command} --help`);
      facts[command] = stdout.match(/(?<=^ {2}(?:-\w, )?)--?[\w-]+(?: <)?/gm) ?? [];
    }
    for (const use of USES) {
      const { stdout, exitCode } = await judge(use);
      const verdicts = /^run .*--json$/.test(use) ? verdictsIn(stdout) : [];
      const json = use.endsWith('--json') ? [...fieldsOf(JSON.parse(stdout)), ...verdicts] : [];
      const id = use.startsWith('import') ? [`id ${JSON.parse(stdout).id}`] : [];
      facts[use] = [...new Set([`exit ${exitCode}`, ...id, ...json])];
    }
    facts.written = ['junit.xml', 'run.html', 'Main.js', 'exported/a.out', 'solutions/fresh/main.js'].filter(
      (file) => fs.existsSync(path.join(cwd, file)),
    );
    const exported: typeof import('../harness/index.ts') = await import(path.join(dist, 'index.js'));
    const result = await exported.run({ cwd, problem: 'pairs', case: '1', jobs: 1, warn: () => {} });
    facts.exports = [...Object.keys(exported), ...fieldsOf(result), ...verdictsIn(JSON.stringify(result))];
    return facts;
  } finally {
    fs.rmSync(copy, { recursive: true, force: true });
  }
}
