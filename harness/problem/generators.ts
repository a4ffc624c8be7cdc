import fs from 'node:fs';
import type { Helper } from '../model/problem.ts';
import { succeeded } from '../process/protocol.ts';
import type { ProblemContext } from './context.ts';
import { helperFault, runHelper } from './helper.ts';

/** The input that a generator program prints for a seed. */
export function runGenerator(context: ProblemContext, generator: Helper, seed: number): Promise<string> {
  const args = generator.once ? [] : [String(seed)];
  return runHelper(context, generator, { args }, (run) => {
    if (!succeeded(run.facts)) throw helperFault(generator, run);
    return fs.readFileSync(run.request.stdout, 'utf8');
  });
}
