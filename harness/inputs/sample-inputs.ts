import type { Session } from '../execution/session.ts';
import { generate, largestSize } from '../format/generate.ts';
import type { Format } from '../model/format.ts';
import type { Problem } from '../model/problem.ts';
import { contextOf, type ProblemContext } from '../problem/context.ts';
import { guessFormat } from '../problem/format-of.ts';
import { type InvalidReason, validateMade } from '../problem/validate.ts';
import { Runners } from '../runner/runners.ts';
import { seededRandom } from '../stats/random.ts';
import { UserError } from '../util/errors.ts';

const TRIES = { small: 1000, full: 10 };
const SMALL = 8;

export interface SampleOptions {
  seed: number;
  full?: boolean | undefined;
  maxSize?: number | undefined;
}

/** A problem's own format, or else a guessed one. */
export async function formatOf(
  session: Session,
  problem: Problem,
): Promise<{ context: ProblemContext; format: Format }> {
  const context = { ...contextOf(session, problem), runners: new Runners(session, problem) };
  return { context, format: problem.format ?? (await guessFormat(context)) };
}

/** The valid input with a number, for people to look at. */
export async function sampleInput(
  context: ProblemContext,
  format: Format,
  index: number,
  { seed, full, maxSize }: SampleOptions,
): Promise<string> {
  const size = Math.min(largestSize(format), maxSize ?? (full ? Infinity : SMALL));
  const random = seededRandom(seed, index);
  let reason: InvalidReason;
  for (let tries = 0; tries < TRIES[full ? 'full' : 'small']; tries++) {
    const made = generate(format, random, { size, mode: full ? 'full' : 'varied' });
    [reason] = typeof made === 'string' ? await validateMade(context, [made]) : [made.message];
    if (typeof made === 'string' && reason === undefined) return made;
  }
  throw new UserError(`Every input that the format made was rejected. The last: ${reason}`);
}
