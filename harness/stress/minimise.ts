import { isSmaller, type Shape } from '../format/edit.ts';
import { shapeOf, shrink } from '../format/shrink.ts';
import type { Format } from '../model/format.ts';
import type { Counterexample } from '../model/stress-result.ts';
import type { InvalidReason } from '../problem/validate.ts';
import { PATIENCE_MS } from '../runner/runner.ts';
import { withDeadline } from '../util/deadline.ts';
import { textOf } from '../util/text.ts';
import type { Examiner } from './examiner.ts';
import { type Finding, isOverLimit, type Subject } from './subject.ts';

/** Greedy shrinking can end in a local minimum, so where failures are cheap to find it starts from several. */
const STARTS = 4;
const BATCH = 500;
/** A failure larger than this is shrunk only if no small one turns up among that many inputs. */
const SLOW_ATOMS = 500;
const INPUTS_TO_REPLACE_SLOW = 6000;
/** The look for other starts must leave time to shrink. */
const STARTS_MS = 1500;
/** How long a candidate's real run may take, from how long the original's did. */
const CANDIDATE_MS = { factor: 4, extra: 1000 };

export interface Minimised {
  finding: Finding;
  shrunk: Counterexample['shrunk'];
  /** Whether the format that it was shrunk through was guessed from the input itself. */
  isThroughGuess?: boolean;
}

export interface Shrinking {
  format: Format;
  examiner: Examiner;
  /** Which of some inputs that fit the format are valid. */
  validate(inputs: readonly string[]): Promise<InvalidReason[]>;
  /** Tiny valid inputs, by number. */
  tiny(from: number, to: number): Promise<string[]>;
  /** The deadline, or Ctrl-C. */
  signal: AbortSignal;
  onShrink(input: string, start: string): void;
}

/** Looks for smaller inputs on which the same solution gets the same verdict. */
class Minimiser {
  /** The smallest so far that a real process has shown. */
  best: Finding;
  readonly #original: Finding;
  readonly #shrinking: Shrinking;
  readonly #hasTime = (): boolean => !this.#shrinking.signal.aborted;

  constructor(original: Finding, shrinking: Shrinking) {
    this.best = this.#original = original;
    this.#shrinking = shrinking;
  }

  /** Whether a real process shows the failure on an input. One that takes far longer than the original is dropped. */
  async confirms(text: string, signal: AbortSignal | undefined): Promise<boolean> {
    const { subject, trial, judgement } = this.#original;
    const allowedMs = CANDIDATE_MS.factor * (judgement.wallMs ?? 0) + CANDIDATE_MS.extra;
    const found = await withDeadline(allowedMs, signal, (limited) =>
      this.#shrinking.examiner.confirm(
        { input: { text }, origin: trial.origin },
        [{ subject, kind: 'unseen' }],
        { signal: limited },
      ),
    );
    const isSame = found?.subject === subject && found.judgement.verdict === judgement.verdict;
    if (isSame) this.best = found;
    return isSame;
  }

  /** The inputs that fail alike, in order. If `isTrusting`, a runner's word for that is enough. */
  async *#failing(
    texts: readonly string[],
    isTrusting: boolean,
    hasTime = this.#hasTime,
  ): AsyncGenerator<string> {
    const { subject, judgement } = this.#original;
    const trials = texts.map((text) => ({ input: { text }, origin: '' }));
    const screened = await this.#shrinking.examiner.screen(trials, [subject], hasTime);
    for (const [index, text] of texts.entries()) {
      const [doubt] = screened[index] ?? [];
      if (
        !doubt ||
        (doubt.kind === 'wrong' && (doubt.subject !== subject || doubt.verdict !== judgement.verdict))
      ) {
        continue;
      }
      if (doubt.kind === 'wrong' && isTrusting) yield text;
      else if (!hasTime()) continue;
      // A candidate that hangs where the original was quick is another bug.
      else if (doubt.kind === 'heavy' && (judgement.wallMs ?? 0) < PATIENCE_MS) continue;
      else if (await this.confirms(text, this.#shrinking.signal)) yield text;
    }
  }

  shrinkFrom(start: Shape, isTrusting: boolean): Promise<Shape> {
    return shrink(this.#shrinking.format, start, {
      hasTime: this.#hasTime,
      firstFailing: async (candidates) => {
        const invalidReasons = await this.#shrinking.validate(candidates);
        const valid = candidates.filter((_, index) => invalidReasons[index] === undefined);
        for await (const text of this.#failing(valid, isTrusting)) {
          this.#shrinking.onShrink(text, start.text);
          return candidates.indexOf(text);
        }
        return -1;
      },
    });
  }

  /** The original, and the failures in the first batch of tiny inputs that has any, smallest first. */
  async starts(original: Shape): Promise<Shape[]> {
    const isSlow = original.atoms.length > SLOW_ATOMS;
    const end = performance.now() + STARTS_MS;
    const hasTime = (): boolean => this.#hasTime() && performance.now() < end;
    const found = new Set<string>();
    for (
      let from = 0;
      from < (isSlow ? INPUTS_TO_REPLACE_SLOW : BATCH) && found.size === 0 && hasTime();
      from += BATCH
    ) {
      const texts = new Set(await this.#shrinking.tiny(from, from + BATCH));
      for await (const text of this.#failing([...texts], true, hasTime)) found.add(text);
    }
    const others = [...found].flatMap((text) => shapeOf(this.#shrinking.format, text) ?? []);
    const starts = isSlow && others.length > 0 ? others : [original, ...others];
    return starts.sort((a, b) => a.atoms.length - b.atoms.length).slice(0, STARTS);
  }
}

/** A TLE or an MLE is left as it is: shrunk until it barely failed, it would say less and be no easier to read. */
export function canShrink(
  { subject, trial, judgement: { verdict } }: Finding,
  reference: Subject | undefined,
): boolean {
  // Only a stored answer can show the reference wrong, and a smaller input has none.
  const needsItsAnswer =
    subject === reference && trial.output !== undefined && (verdict === 'WA' || verdict === 'PE');
  return !needsItsAnswer && verdict !== 'JE' && !isOverLimit(verdict);
}

/** The smallest input that can be found in time. Runners find it, and a real process has the last word. */
export async function minimise(finding: Finding, original: Shape, shrinking: Shrinking): Promise<Minimised> {
  const { examiner, signal } = shrinking;
  const minimiser = new Minimiser(finding, shrinking);
  const isQuick = [finding.subject, examiner.reference ?? finding.subject].every(
    ({ runner }) => runner.kind !== 'none' && !runner.drawback,
  );
  const starts = isQuick ? await minimiser.starts(original) : [original];
  const shapes = await Promise.all(starts.map((start) => minimiser.shrinkFrom(start, true)));
  const { text } = shapes.reduce((best, shape) => (isSmaller(shape, best) ? shape : best), original);
  const isWhole = !signal.aborted;
  const isConfirmed =
    text === textOf(minimiser.best.trial.input) || (await minimiser.confirms(text, undefined));
  if (isConfirmed) return { finding: minimiser.best, shrunk: isWhole ? 'fully' : 'partly' };

  minimiser.best = finding;
  await minimiser.shrinkFrom(original, false);
  return { finding: minimiser.best, shrunk: signal.aborted ? 'partly' : 'fully' };
}
