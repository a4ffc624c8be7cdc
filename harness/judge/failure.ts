import type { Attempt } from '../execution/attempt.ts';
import { describeExit, lastWords } from '../execution/exit.ts';
import type { Runnable } from '../execution/solution.ts';
import type { Language } from '../languages/language.ts';
import { type Ruling, timeOf } from '../model/run-result.ts';
import { succeeded } from '../process/protocol.ts';

function reasonIn(stderr: string, { reasons = [] }: Language): string | undefined {
  for (const [pattern, reason] of reasons) {
    const match = pattern.exec(stderr);
    if (match) return reason.replace('$1', match[1] ?? '');
  }
  return undefined;
}

/** The verdict of a run that does not get as far as having its output checked. */
export function failureOf(run: Attempt, { program, limits }: Runnable): Ruling | undefined {
  const { facts, request } = run;
  const { stopped } = facts;
  if (facts.startError) return { verdict: 'JE', reason: `${request.command[0]} could not be started` };
  if (stopped === 'output' || facts.outputBytes > request.limits.outputBytes) return { verdict: 'OLE' };
  if (stopped === 'memory' || (facts.memoryKb ?? 0) > limits.memoryKb) return { verdict: 'MLE' };
  if (stopped === 'cpu' || (timeOf(facts) ?? 0) > limits.timeMs) return { verdict: 'TLE' };
  if (stopped) return { verdict: 'TLE', reason: 'Idle' };
  if (succeeded(facts)) return undefined;

  const stderr = lastWords(run);
  if (program.language.outOfMemory?.test(stderr)) return { verdict: 'MLE', reason: 'OutOfMemory' };
  return { verdict: 'RE', reason: reasonIn(stderr, program.language) ?? describeExit(facts) };
}
