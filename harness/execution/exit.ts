import os from 'node:os';
import type { Facts } from '../process/protocol.ts';
import { KB } from '../util/units.ts';
import { type Attempt, stderrOf } from './attempt.ts';

const SIGNAL_REASONS: Record<string, string> = {
  SIGSEGV: 'Segfault',
  SIGFPE: 'DivisionByZero',
  SIGBUS: 'BusError',
  SIGILL: 'IllegalInstruction',
  SIGABRT: 'Aborted',
};

/** The end of stderr, where a runtime says why it stopped. */
export function lastWords(run: Attempt): string {
  const stderr = stderrOf(run);
  return stderr.slice(Math.max(0, stderr.size - 128 * KB), 128 * KB).toString();
}

export function describeExit({ signal, exitCode }: Facts): string {
  if (signal === 0) return `exit code ${exitCode}`;
  const [name = `signal ${signal}`] =
    Object.entries(os.constants.signals).find(([, number]) => number === signal) ?? [];
  return SIGNAL_REASONS[name] ?? name;
}
