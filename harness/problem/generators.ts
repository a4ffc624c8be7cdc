import fs from 'node:fs';
import { fill } from '../languages/language.ts';
import type { Helper } from '../model/problem.ts';
import { succeeded } from '../process/protocol.ts';
import type { ProblemContext } from './context.ts';
import { helperFault, runHelper } from './helper.ts';

/** The input that a generator program prints for a seed, which goes where its `args` have {seed}, or else first. */
export function runGenerator(context: ProblemContext, generator: Helper, seed: number): Promise<string> {
  const placesSeed = generator.args.some((word) => word.includes('{seed}'));
  const args = generator.once || placesSeed ? [] : [String(seed)];
  const seeded = { ...generator, args: fill(generator.args, { seed: String(seed) }) };
  return runHelper(context, seeded, { args }, (run) => {
    if (!succeeded(run.facts)) throw helperFault(generator, run);
    return fs.readFileSync(run.request.stdout, 'utf8');
  });
}
