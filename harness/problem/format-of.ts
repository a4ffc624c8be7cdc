import { bytesOf } from '../compare/bytes.ts';
import { whyBarren } from '../format/generate.ts';
import type { Draft } from '../format/guess/draft.ts';
import { draftFrom, readsAll } from '../format/guess/from-samples.ts';
import { applyStatement } from '../format/guess/from-statement.ts';
import { applyValidator, type Ask } from '../format/guess/from-validator.ts';
import type { Format } from '../model/format.ts';
import type { Problem } from '../model/problem.ts';
import { seededRandom } from '../stats/random.ts';
import { UserError } from '../util/errors.ts';
import { textOf } from '../util/text.ts';
import { KB, MB } from '../util/units.ts';
import type { ProblemContext } from './context.ts';
import { validateMade } from './validate.ts';

/** A guess is made from this many of the smallest inputs. A larger one is used only if there is no other. */
const SAMPLES = { count: 20, bytes: 16 * KB, mostBytes: MB };
const MOST_STATEMENT_LENGTH = 20_000;

const HOW_TO_WRITE = `Describe it under "format:" in the case file, a line for a line:

format: |
  N = 1..100
  N ints in 0..1000`;

export function samplesOf({ cases }: Problem): string[] {
  const sized = cases
    .map(({ input }) => ({ input, size: bytesOf(input).size }))
    .sort((a, b) => a.size - b.size);
  const small = sized.filter(({ size }, index) => size <= (index === 0 ? SAMPLES.mostBytes : SAMPLES.bytes));
  return small.slice(0, SAMPLES.count).map(({ input }) => textOf(input));
}

/** A format inferred from the stored inputs, and sharpened by the statement and the validators where there are any. */
export async function guessFormat(context: ProblemContext): Promise<Format> {
  const { problem } = context;
  const samples = samplesOf(problem);
  let draft = draftFrom(samples);
  if (!draft) {
    const cause =
      samples.length === 0
        ? 'has no stored input to guess a format from'
        : 'has inputs that no guessed format reads';
    throw new UserError(`Problem ${problem.id} ${cause}. ${HOW_TO_WRITE}`);
  }
  const fits = (changed: Draft): boolean =>
    readsAll(changed, samples) && !whyBarren(changed.toFormat(), seededRandom(1));
  if (problem.validators.length > 0) {
    const ask: Ask = async (inputs) =>
      (await validateMade(context, inputs)).map((reason) => reason === undefined);
    await applyValidator(draft, ask, seededRandom(1));
  } else if (problem.statement) {
    applyStatement(draft, problem.statement.slice(0, MOST_STATEMENT_LENGTH));
  }
  if (!fits(draft)) draft = draftFrom(samples) ?? draft;
  return draft.toFormat();
}

/** A format that can make no input is refused, with its line. */
export function requireFertile({ id }: Problem, format: Format): Format {
  const reason = whyBarren(format, seededRandom(1));
  if (reason) throw new UserError(`Problem ${id} can make no input. ${reason}`);
  return format;
}
