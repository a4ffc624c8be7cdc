import fs from 'node:fs';
import os from 'node:os';
import type { Outcome } from '../model/outcome.ts';
import type { OnProgress } from '../model/progress.ts';
import type { Verdict } from '../model/verdict.ts';
import { ProgressLine } from '../report/terminal/progress-line.ts';
import { type Screen, screenOf } from '../report/terminal/screen.ts';
import { escapeLines } from '../report/text.ts';
import { messageOf, type Warn } from '../util/errors.ts';
import { isOpenOnFile } from '../util/files.ts';

export const EXIT = { asExpected: 0, solutionFailed: 1, fault: 2 } as const;

/** A `?` is a failure if a run has failed, or under `--strict`. A JE is the harness's fault, and not a solution's. */
export function statusOf(
  outcome: Outcome,
  failures: readonly { verdict: Verdict }[],
  { strict = false }: { strict?: boolean | undefined } = {},
): number {
  const mayPass = !strict && failures.length === 0;
  if (outcome === 'passed' || (outcome === 'unsure' && mayPass)) return EXIT.asExpected;
  return failures.some(({ verdict }) => verdict === 'JE') ? EXIT.fault : EXIT.solutionFailed;
}

/** A command's link to the person who ran it: results on stdout, everything else on stderr, and their Ctrl-C. */
export class Terminal {
  readonly #progress = new ProgressLine();
  readonly #interruption = new AbortController();
  #hasLostOutput = false;
  /** All that has been warned of, for a report that is read elsewhere. */
  readonly warnings: string[] = [];
  readonly signal = this.#interruption.signal;
  readonly onProgress: OnProgress = this.#progress.update;

  constructor() {
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, this.#interrupt);
    process.stdout.on('error', (error) => this.#onLostOutput(error));
  }

  readonly #interrupt = (name: NodeJS.Signals): void => {
    process.exitCode = 128 + os.constants.signals[name];
    // A second Ctrl-C ends the harness at once, and the launchers clean up.
    if (this.signal.aborted) process.exit();
    this.#interruption.abort();
  };

  /** Runs a task in which Ctrl-C is meant for another program, such as a debugger. */
  async lendingCtrlC<T>(task: () => Promise<T>): Promise<T> {
    const ignore = (): void => {};
    process.on('SIGINT', ignore).off('SIGINT', this.#interrupt);
    return task().finally(() => process.on('SIGINT', this.#interrupt).off('SIGINT', ignore));
  }

  #onLostOutput(error: unknown): void {
    // The reader, such as `head`, has seen enough.
    if (this.#hasLostOutput || Object(error).code === 'EPIPE') return;
    this.#hasLostOutput = true;
    this.error(`The result could not be written: ${messageOf(error)}`);
    process.exitCode = EXIT.fault;
  }

  get screen(): Screen {
    return screenOf(process.stdout);
  }

  readonly warn: Warn = (message) => {
    this.warnings.push(message);
    this.note(message, screenOf(process.stderr).colours.yellow('warning: '));
  };

  /** The options through which long work reports to this terminal and is stopped from it. */
  get link(): { signal: AbortSignal; warn: Warn; onProgress: OnProgress } {
    return { signal: this.signal, warn: this.warn, onProgress: this.onProgress };
  }

  error(message: string): void {
    this.note(message, screenOf(process.stderr).colours.red('error: '));
  }

  note(message: string, prefix = ''): void {
    this.#progress.clear();
    process.stderr.write(`${prefix}${escapeLines(message).join('\n')}\n`);
  }

  print(text: string | Buffer, stream: NodeJS.WriteStream = process.stdout): void {
    this.#progress.clear();
    if (stream !== process.stdout || !isOpenOnFile(1)) return void stream.write(text);
    // The stream would take a write that stops short, as on a full disk, for a whole one.
    try {
      fs.writeFileSync(1, text);
    } catch (error) {
      this.#onLostOutput(error);
    }
  }

  clearScreen(): void {
    this.#progress.clear();
    console.clear();
  }

  printJson(value: unknown): void {
    this.print(`${JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0)}\n`);
  }

  /** An interruption's status stands. */
  finish(status: number): void {
    this.#progress.clear();
    process.exitCode ??= status;
  }
}
