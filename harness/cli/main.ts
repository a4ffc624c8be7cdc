import os from 'node:os';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { UserError } from '../util/errors.ts';
import { lackOfRoom } from '../util/write-error.ts';
import { EXIT, Terminal } from './terminal.ts';

type Load = () => Promise<{ define: (command: Command, terminal: Terminal) => void }>;

const COMMANDS: Record<string, [summary: string, load: Load]> = {
  run: ["judge solutions on a problem's cases", () => import('./run.ts')],
  exec: ['run one solution on any input, and show all that it prints', () => import('./exec.ts')],
  bundle: ['write the one checked file to submit', () => import('./bundle.ts')],
  bench: ['compare runtimes', () => import('./bench.ts')],
  stress: ['find and shrink a failing input', () => import('./stress.ts')],
  format: ["print a problem's input format, or guess one", () => import('./format.ts')],
  generate: ['print an input that fits the format', () => import('./generate.ts')],
  show: ['show a case, with its picture', () => import('./show.ts')],
  add: ['store an input as a case', () => import('./add.ts')],
  new: ['start problems: a case file and a solution', () => import('./new.ts')],
  import: ['bring a problem in from a page, a package or a folder', () => import('./import.ts')],
  listen: ['receive problems from Competitive Companion', () => import('./listen.ts')],
  export: ["write a problem's cases as .in/.out pairs", () => import('./export.ts')],
  doctor: ['show which languages and measurements work here', () => import('./doctor.ts')],
  completion: [
    'print the script that completes commands in bash, zsh or fish',
    () => import('./completion.ts'),
  ],
};

/** A refusal by the system, such as EACCES, names its file and is no bug of ours. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // The user's files have errors of their own, so this is one of ours. The system does not say which.
  const lack = lackOfRoom(error);
  if (lack) return `Cannot write a temporary file in ${os.tmpdir()}: ${lack}`;
  return error instanceof UserError || 'syscall' in error ? error.message : (error.stack ?? error.message);
}

async function main(args: readonly string[]): Promise<void> {
  // Node ignores this signal, so that a write past `ulimit -f` fails with an error. proper-lockfile would make it fatal.
  process.on('SIGXFSZ', () => {});
  const terminal = new Terminal();
  const program = new Command('judge')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride();
  try {
    for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
      const command = program.command(name).description(summary);
      // Only the command that is asked for is loaded, and for a completion the one that is being typed.
      if (name === args[0] || (['help', 'completion'].includes(args[0] ?? '') && args.includes(name))) {
        (await load()).define(command, terminal);
      }
    }
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    const isUsage = error instanceof CommanderError;
    if (!isUsage && !terminal.signal.aborted) terminal.error(describe(error));
    terminal.finish(isUsage && error.exitCode === 0 ? EXIT.asExpected : EXIT.fault);
  }
}

void main(process.argv.slice(2));
