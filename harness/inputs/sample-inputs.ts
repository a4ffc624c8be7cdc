import type { Session } from '../execution/session.ts';
import { forecastOf } from '../format/forecast.ts';
import { largestSize } from '../format/generate.ts';
import type { Format } from '../model/format.ts';
import type { Problem } from '../model/problem.ts';
import { contextOf, type ProblemContext } from '../problem/context.ts';
import { guessFormat, requireFertile } from '../problem/format-of.ts';
import { type InvalidReason, validateMade } from '../problem/validate.ts';
import { Runners } from '../runner/runners.ts';
import { UserError } from '../util/errors.ts';
import { Shaper } from './shaper.ts';

const TRIES = { small: 1000, full: 10 };
const SMALL = 8;
export const MOST_INPUTS = 100_000;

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

/**
 * Returns how to make the valid input with a number, for people to look at. The inputs are made in another thread,
 * because a large one takes seconds, in which this one could not hear Ctrl-C.
 */
export function sampleInputs(
  context: ProblemContext,
  format: Format,
  { seed, full, maxSize }: SampleOptions,
): (index: number) => Promise<string> {
  const { obstacle, runaway } = forecastOf(format);
  if (obstacle || runaway) requireFertile(context.problem, format);
  const shaper = new Shaper(context.session);
  const size = Math.min(largestSize(format), maxSize ?? (full ? Infinity : SMALL));
  const sizing = { size, mode: full ? 'full' : 'varied' } as const;

  return async (index) => {
    let reason: InvalidReason;
    for (let tries = 0; tries < TRIES[full ? 'full' : 'small']; tries++) {
      const inputs = [{ stream: index + tries * MOST_INPUTS, sizing }];
      const [made] = await shaper.shape({ formatText: format.text, seed, inputs }, () => true);
      if (!made) throw new Error('The run was stopped.');
      // The format itself may be why no input came of it.
      if (made.fault !== undefined && index === 0 && tries === 0) requireFertile(context.problem, format);
      [reason] = made.fault === undefined ? await validateMade(context, [made.text]) : [made.fault];
      if (reason === undefined) return made.text;
    }
    throw new UserError(`Every input that the format made was rejected. The last: ${reason}`);
  };
}
