import { isSmaller, type Shape } from '../format/edit.ts';
import { shapeOf, shrink } from '../format/shrink.ts';
import type { Format } from '../model/format.ts';
import type { Counterexample } from '../model/stress-result.ts';
import { validateMade } from '../problem/validate.ts';
import { type Examiner, isSeenByEngine } from './examiner.ts';
import type { Inputs } from './inputs.ts';
import type { Failure } from './search.ts';

/** Greedy shrinking can end in a local minimum, so where failures are easy to find it starts from several. */
const STARTS = 4;
const BATCH = 500;
/** A failure larger than this is shrunk only if no small one turns up among that many inputs. */
const SLOW_ATOMS = 500;
const INPUTS_TO_REPLACE_SLOW = 6000;

export interface Minimised {
  input: string;
  shrunk: Counterexample['shrunk'];
}

export interface Minimising {
  examiner: Examiner;
  inputs: Inputs;
  hasTime: () => boolean;
  onShrink: (input: string) => void;
}

function shrinkFrom(
  start: Shape,
  format: Format,
  only: Failure,
  trusting: boolean,
  { examiner, hasTime, onShrink }: Minimising,
): Promise<Shape> {
  return shrink(format, start, {
    hasTime,
    async firstFailing(candidates) {
      const invalidReasons = await validateMade(examiner.context, candidates);
      const valid = candidates.filter((_, index) => invalidReasons[index] === undefined);
      const found = await examiner.firstFailure(valid, {
        subjects: [only.subject],
        only,
        trusting,
        isCancelled: () => !hasTime(),
      });
      const input = valid[found?.index ?? -1];
      if (input === undefined) return -1;
      onShrink(input);
      return candidates.indexOf(input);
    },
  });
}

/** The failures in the first batch of tiny inputs that has any. */
async function smallFailures(
  only: Failure,
  tries: number,
  { examiner, inputs, hasTime }: Minimising,
): Promise<string[]> {
  const found: string[] = [];
  for (let from = 0; from < tries && found.length === 0 && hasTime(); from += BATCH) {
    const batch = await inputs.tiny(from, from + BATCH);
    for await (const { index } of examiner.failures(batch, {
      subjects: [only.subject],
      only,
      trusting: true,
    })) {
      found.push(batch[index] ?? '');
    }
  }
  return found;
}

async function shrinkInEngine(
  original: Shape,
  format: Format,
  failure: Failure,
  context: Minimising,
): Promise<Shape> {
  const isSlow = original.atoms.length > SLOW_ATOMS;
  const found = await smallFailures(failure, isSlow ? INPUTS_TO_REPLACE_SLOW : BATCH, context);
  const others = [...new Set(found)].flatMap((input) => shapeOf(format, input) ?? []);
  const starts = isSlow && others.length > 0 ? others : [original, ...others];
  const smallest = starts.sort((a, b) => a.atoms.length - b.atoms.length).slice(0, STARTS);
  const shapes = await Promise.all(
    smallest.map((start) => shrinkFrom(start, format, failure, true, context)),
  );
  return shapes.reduce((best, shape) => (isSmaller(shape, best) ? shape : best), original);
}

/**
 * Offers the smallest input that can be found on which the same solution gets the same verdict. The engine's offer
 * comes first and is unconfirmed. If a real process does not bear it out, ask for the next. There is no
 * offer for an input that cannot be shrunk.
 */
export async function* minimise(failure: Failure, context: Minimising): AsyncGenerator<Minimised> {
  const { examiner, hasTime } = context;
  const { format } = examiner.context.problem;
  const original = format && shapeOf(format, failure.input);
  // Only a stored answer can show the reference wrong, and a smaller input has none.
  const needsItsAnswer =
    failure.subject === examiner.reference &&
    failure.output !== undefined &&
    ['WA', 'PE'].includes(failure.verdict);
  if (!format || !original || needsItsAnswer || failure.verdict === 'JE') return;

  const subjects = examiner.lineUp([failure.subject]);
  const finish = ({ text }: Shape): Minimised => ({ input: text, shrunk: hasTime() ? 'fully' : 'partly' });
  if (subjects.every(({ isolated }) => isolated === null) && isSeenByEngine(failure.verdict)) {
    yield finish(await shrinkInEngine(original, format, failure, context));
  }
  yield finish(await shrinkFrom(original, format, failure, false, context));
}
