import { bytesOf } from '../compare/bytes.ts';
import { formatsToShrink } from '../format/guess/for-shrinking.ts';
import { shapeOf } from '../format/shrink.ts';
import type { Inputs } from '../inputs/inputs.ts';
import type { Format } from '../model/format.ts';
import type { Found } from '../model/stress-result.ts';
import type { ProblemContext } from '../problem/context.ts';
import { samplesOf } from '../problem/format-of.ts';
import { validateMade } from '../problem/validate.ts';
import { withDeadline } from '../util/deadline.ts';
import { textOf } from '../util/text.ts';
import { MB, plural } from '../util/units.ts';
import type { Examiner } from './examiner.ts';
import type { HuntOptions } from './hunt.ts';
import { canShrink, minimise, type Minimised } from './minimise.ts';
import { watchForStall } from './stall.ts';
import type { Finding } from './subject.ts';

const SHRINKING_MS = { least: 5000, most: 600_000 };
/** Taking a longer input apart would take seconds for each step. */
const MOST_SHRUNK_BYTES = 8 * MB;
/** Guessing at a longer input would take more than all the time for shrinking it. */
const MOST_GUESSED_BYTES = 2 * MB;

export interface ShrinkOptions extends HuntOptions {
  /** Told of a failure before it is shrunk. */
  onFound?: ((found: Found) => void) | undefined;
}

/** Shrinks a failure through the format that made it or, where there is none, through one that is guessed. */
export async function shrinkFinding(
  context: ProblemContext,
  finding: Finding,
  examiner: Examiner,
  inputs: Inputs,
  options: ShrinkOptions,
): Promise<Minimised> {
  const { subject, trial, judgement } = finding;
  const originalBytes = bytesOf(trial.input).size;
  if (!canShrink(finding, examiner.reference) || originalBytes > MOST_SHRUNK_BYTES) {
    return { finding, shrunk: 'no' };
  }
  options.onFound?.({
    solution: subject.solution.name,
    verdict: judgement.verdict,
    origin: trial.origin,
    originalBytes,
  });

  const text = textOf(trial.input);
  const start = performance.now();
  const allowedMs = Math.min(Math.max(options.time, SHRINKING_MS.least), SHRINKING_MS.most);
  const mayGuess = !context.problem.format && originalBytes <= MOST_GUESSED_BYTES;
  function* formats(): Generator<Format> {
    if (inputs.format) yield inputs.format;
    if (mayGuess) yield* formatsToShrink(text, samplesOf(context.problem));
  }
  for (const format of formats()) {
    const original = shapeOf(format, text);
    if (!original) continue;
    const stall = watchForStall(text.length);
    const stop = AbortSignal.any([stall.signal, ...(options.windUp ? [options.windUp] : [])]);
    const minimised = await withDeadline(allowedMs - (performance.now() - start), stop, (signal) =>
      minimise(finding, original, {
        format,
        examiner,
        signal,
        validate: (texts) => validateMade(context, texts),
        tiny: async (from, to) => (format === inputs.format && !trial.isExtreme ? inputs.tiny(from, to) : []),
        onShrink({ length }, from) {
          stall.note(length, from);
          options.onProgress?.({
            fraction: (performance.now() - start) / allowedMs,
            label: `shrinking: ${plural(length, 'byte')}`,
          });
        },
      }),
    ).finally(() => stall.end());
    return { ...minimised, isThroughGuess: format !== inputs.format };
  }
  return { finding, shrunk: 'no' };
}
