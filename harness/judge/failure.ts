import os from 'node:os';
import type { Bytes } from '../compare/bytes.ts';
import type { Language } from '../languages/language.ts';
import { timeOf } from '../model/run-result.ts';
import type { Verdict } from '../model/verdict.ts';
import { type Facts, succeeded } from '../process/protocol.ts';
import { KB } from '../util/units.ts';
import { type Attempt, stderrOf } from './attempt.ts';
import type { Contestant } from './contestant.ts';

export interface Failure {
  verdict: Verdict;
  reason: string | null;
}

const { signals } = os.constants;
const SIGNAL_REASONS: Record<string, string> = {
  SIGSEGV: 'Segfault',
  SIGFPE: 'DivisionByZero',
  SIGBUS: 'BusError',
  SIGILL: 'IllegalInstruction',
  SIGABRT: 'Aborted',
};

/** The end of stderr, where a runtime says why it stopped. */
export function lastWords(stderr: Bytes): string {
  return stderr.slice(Math.max(0, stderr.size - 128 * KB), 128 * KB).toString();
}

export function describeExit({ signal, exitCode }: Facts): string {
  if (signal === 0) return `exit code ${exitCode}`;
  const name = Object.entries(signals).find(([, number]) => number === signal)?.[0] ?? `signal ${signal}`;
  return SIGNAL_REASONS[name] ?? name;
}

function reasonIn(stderr: string, { reasons = [] }: Language): string | undefined {
  for (const [pattern, reason] of reasons) {
    const match = pattern.exec(stderr);
    if (match) return reason.replace('$1', match[1] ?? '');
  }
  return undefined;
}

/** The verdict of a run that does not get as far as having its output checked. */
export function failureOf(run: Attempt, { program, limits }: Contestant): Failure | undefined {
  const { facts, request } = run;
  const { stopped } = facts;
  if (facts.startError) return { verdict: 'JE', reason: `${request.command[0]} could not be started` };
  if (stopped === 'output' || facts.outputBytes > request.limits.outputBytes) {
    return { verdict: 'OLE', reason: null };
  }
  if (stopped === 'memory' || (facts.memoryKb ?? 0) > limits.memoryKb) {
    return { verdict: 'MLE', reason: null };
  }
  if (stopped === 'cpu' || (timeOf(facts) ?? 0) > limits.timeMs) return { verdict: 'TLE', reason: null };
  if (stopped) return { verdict: 'TLE', reason: 'Idle' };
  if (succeeded(facts)) return undefined;

  const stderr = lastWords(stderrOf(run));
  if (program.language.outOfMemory?.test(stderr)) return { verdict: 'MLE', reason: 'OutOfMemory' };
  return { verdict: 'RE', reason: reasonIn(stderr, program.language) ?? describeExit(facts) };
}
