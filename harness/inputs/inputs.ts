import type { Sizing } from '../format/dice.ts';
import { largestSize, whyBarren } from '../format/generate.ts';
import { GUESS_MARK } from '../format/guess/draft.ts';
import type { Format } from '../model/format.ts';
import type { Variant } from '../model/problem.ts';
import type { ProblemContext } from '../problem/context.ts';
import { findFormat, guessFormat, requireFertile } from '../problem/format-of.ts';
import { buildHelper, runnerOfHelper } from '../problem/helper.ts';
import { seededRandom } from '../stats/random.ts';
import { extremeInputs, type ExtremeOptions } from './extreme-inputs.ts';
import { Makers } from './makers.ts';
import { indexesIn, type Maker } from './plan.ts';
import { smallInputs, TINY } from './small-inputs.ts';
import { constantsIn } from './source-constants.ts';
import type { TrialSource } from './trial.ts';

const SIZE_WITHOUT_FORMAT = 100;

export interface InputOptions {
  seed: number;
  maxSize?: number | undefined;
}

/** The generated inputs of one problem, by kind. */
export class Inputs {
  /** The problem's own, or a guessed one. */
  format: Format | undefined;
  /** From the problem's own makers or, if it has none, from the guess. */
  readonly small: TrialSource;
  readonly makers: Makers;
  readonly #context: ProblemContext;
  readonly #hasHook: boolean;
  readonly #maxSize: number;
  readonly #constants: readonly bigint[];

  /** `variants` lend the constants in their sources. */
  static async of(
    context: ProblemContext,
    variants: readonly Variant[],
    options: InputOptions,
  ): Promise<Inputs> {
    const { generators, validators, checkers, interactor } = context.problem;
    await context.hooks.warnOfStrangers();
    const hasHook = await context.hooks.has('generate');
    const format =
      context.problem.format ?? (hasHook || generators.length > 0 ? undefined : await guessFormat(context));
    if (format) requireFertile(context.problem, format);
    // Built now and side by side, so that compiling takes nothing from the time for the search.
    await Promise.all([
      ...[...generators, ...validators, ...checkers].map((helper) => runnerOfHelper(context, helper)),
      interactor && buildHelper(context, interactor),
    ]);
    return new Inputs(
      context,
      format,
      hasHook,
      constantsIn(variants.map((variant) => variant.path)),
      options,
    );
  }

  private constructor(
    context: ProblemContext,
    format: Format | undefined,
    hasHook: boolean,
    constants: readonly bigint[],
    { seed, maxSize = Infinity }: InputOptions,
  ) {
    this.format = format;
    this.makers = new Makers(context, seed);
    this.#context = context;
    this.#hasHook = hasHook;
    this.#maxSize = maxSize;
    this.#constants = constants;
    const turns: Maker[] = [
      ...(format ? [format, format, format] : []),
      ...(hasHook ? (['hook'] as const) : []),
      ...context.problem.generators.filter(({ once }) => !once),
    ];
    const guess = this.isGuessed ? { isBeside: false } : undefined;
    this.small = smallInputs(this.makers, { ...this.options, turns, guess });
  }

  get isGuessed(): boolean {
    return this.format !== this.#context.problem.format;
  }

  get hasGuessedBounds(): boolean {
    return this.isGuessed && this.format?.text.includes(GUESS_MARK) === true;
  }

  /** Whether `--max-size` keeps some count under its bound. */
  get isCapped(): boolean {
    return this.format !== undefined && this.#maxSize < largestSize(this.format);
  }

  get options(): ExtremeOptions {
    const { format, isGuessed } = this;
    return {
      format,
      isGuessed,
      hasHook: this.#hasHook,
      once: this.#context.problem.generators.filter(({ once }) => once),
      largest: Math.min(this.#maxSize, format ? largestSize(format) : SIZE_WITHOUT_FORMAT),
      constants: this.#constants,
    };
  }

  extreme(): TrialSource {
    return extremeInputs(this.makers, this.options);
  }

  /**
   * Adds a guessed format to a problem's own makers, if it has a validator to say which inputs are legal, and gives the
   * small inputs of the guess. That can take seconds, so it waits until the makers have had their first turn.
   */
  async guessBeside(): Promise<TrialSource | undefined> {
    if (this.format || this.#context.problem.validators.length === 0) return undefined;
    const format = await findFormat(this.#context);
    if (!format || whyBarren(format, seededRandom(1))) return undefined;
    this.format = format;
    return smallInputs(this.makers, { ...this.options, turns: [format], guess: { isBeside: true } });
  }

  /** The valid ones among some tiny inputs that the format alone makes. */
  async tiny(from: number, to: number): Promise<string[]> {
    const { format } = this;
    if (!format) return [];
    const sizing: Sizing = { size: Math.min(TINY, this.options.largest), mode: 'varied' };
    const plans = indexesIn(from, to).map((index) => ({
      maker: format,
      stream: -index,
      sizing,
      trial: { origin: '' },
    }));
    const all = await this.makers.make(plans);
    return all.flatMap((made) => (made && made.invalidReason === undefined ? made.input.text : []));
  }
}
