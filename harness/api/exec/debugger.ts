import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import which from 'which';
import { buildToDebug } from '../../programs/session/debug-solution.ts';
import type { Session } from '../../programs/session/session.ts';
import type { Solution } from '../../programs/session/solution.ts';
import { startOf } from '../../programs/session/stack.ts';
import { withCase } from '../../verdicts/prepared-case.ts';
import { isFailure } from '../../languages/compile.ts';
import { familyOf, type Language, type Variables } from '../../languages/language.ts';
import type { Program } from '../../languages/program.ts';
import type { Problem, TestCase, Variant } from '../../model/problem.ts';
import { contextOf } from '../../helpers/context.ts';
import { withStack } from '../../launcher/stack-limit.ts';
import { assetPath } from '../../util/assets.ts';
import { UserError } from '../../util/errors.ts';
import { isFile } from '../../util/files.ts';

const runsInNode = ({ run }: Language): boolean => run[0] === '{node}';
const isNative = ({ run }: Language): boolean => run[0]?.includes('{binary}') ?? false;
const hasGdb = (): boolean => which.sync('gdb', { nothrow: true }) !== null;

export function hasDebugger(language: Language): boolean {
  return runsInNode(language) || (isNative(language) && hasGdb());
}

/** A panic ends a program with no signal, so gdb has to stop it in the function that every panic goes through. */
const PANIC_FUNCTIONS: Partial<Record<string, string[]>> = {
  rust: ['rust_panic'],
  go: ['runtime.fatalpanic'],
};

/** Writes the script that has gdb show a crash at the user's line, and returns its path. */
function writeGdbScript({ folder, source, path: file, dependencies }: Program, language: Language): string {
  const own = [file, path.resolve(folder, source), ...dependencies].map((one) => fs.realpathSync(one));
  const script = path.join(folder, 'own-frame.py');
  const code = fs.readFileSync(assetPath('own-frame.py'), 'utf8');
  const panics = PANIC_FUNCTIONS[familyOf(language)] ?? [];
  fs.writeFileSync(script, `OWN_FILES = ${JSON.stringify(own)}\nPANICS = ${JSON.stringify(panics)}\n${code}`);
  return script;
}

/** A sanitizer would exit at a finding, and leave nothing to look at. */
function stoppingAtFindings(environment: Variables = {}): Variables {
  const aborting = ['ASAN_OPTIONS', 'UBSAN_OPTIONS'].map((name) => [
    name,
    `${environment[name] ?? ''}:abort_on_error=1`,
  ]);
  return { ...environment, ...Object.fromEntries(aborting) };
}

/** gdb hands this line to a shell, so the path is one of our own, with nothing in it to quote. */
function underGdb(program: Program, language: Language, command: readonly string[], input: string): string[] {
  return [
    'gdb',
    '--quiet',
    '-x',
    writeGdbScript(program, language),
    '-ex',
    `start < ${input}`,
    '--args',
    ...command,
  ];
}

/** Lets Node's inspector show the user's own files. */
function linkSourceMap({ folder, source, path: file }: Program): void {
  const script = path.join(folder, source);
  if (!isFile(`${script}.map`)) return;
  const map = {
    ...JSON.parse(fs.readFileSync(`${script}.map`, 'utf8')),
    sourceRoot: `${pathToFileURL(path.dirname(file)).href}/`,
  };
  fs.appendFileSync(
    script,
    `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}\n`,
  );
}

/** Starts a solution on a case under gdb or Node's inspector, stopped at its first line. Returns how it built. */
export async function runDebugger(
  session: Session,
  problem: Problem,
  variant: Variant,
  testCase: TestCase,
): Promise<Solution> {
  const solution = await buildToDebug(session, problem, variant);
  if (isFailure(solution)) return solution;
  const { program, language, stackKb } = solution;
  const { command, environment } = startOf(solution);
  const [node = '', ...script] = command;
  const isNode = runsInNode(language);
  if (!isNode && !isNative(language)) {
    throw new UserError(`--debugger starts gdb or Node's inspector, and neither runs ${language.name}.`);
  }
  if (!isNode && !hasGdb()) {
    throw new UserError('--debugger needs gdb, which was not found on PATH.');
  }
  if (isNode) linkSourceMap(program);

  const cwd = session.executor.scratch.folder();
  const inputName = problem.files.input ?? 'stdin';
  await withCase(
    contextOf(session, problem),
    testCase,
    async ({ input }) => fs.copyFileSync(input, path.join(cwd, inputName)),
    {
      asksReference: false,
    },
  );
  const stdin = problem.files.input === undefined ? inputName : os.devNull;
  const [file = '', ...args] = withStack(
    isNode ? [node, '--inspect-brk', ...script] : underGdb(program, language, command, stdin),
    stackKb,
  );
  const stdio = [isNode ? fs.openSync(path.resolve(cwd, stdin), 'r') : 0, 1, 2];
  const child = spawn(file, args, {
    cwd,
    stdio,
    env: { ...process.env, ...stoppingAtFindings(environment) },
  });
  session.onClose(() => child.kill('SIGKILL'));
  await once(child, 'exit');
  return solution;
}
