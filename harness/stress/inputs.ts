import path from 'node:path';
import type { Sizing } from '../format/dice.ts';
import { generate, largestSize } from '../format/generate.ts';
import type { Format } from '../model/format.ts';
import type { ProblemContext } from '../problem/context.ts';
import { guessFormat, requireFertile } from '../problem/format-of.ts';
import { runGenerator } from '../problem/generators.ts';
import { buildHelper, runnerOfHelper } from '../problem/helper.ts';
import { validate, validateMade } from '../problem/validate.ts';
import { seededRandom } from '../stats/random.ts';
import { cleanText } from '../util/text.ts';
import { MB } from '../util/units.ts';
import { FULL_SIZE_SPACING, type Maker, type Plan, planInput, type Schedule, TINY } from './input-plan.ts';
import { MakerHabits } from './maker-habits.ts';
import type { Trial, TrialSource } from './trial.ts';

/** A full-size input that is rejected is made again, as they are few. */
const RETRIES = { count: 20, length: 4 * MB };
const SIZE_WITHOUT_FORMAT = 100;

interface Made extends Trial {
  input: { text: string };
}

/** Makes and validates the generated inputs of a stress run. */
export class Inputs implements TrialSource {
  /** The problem's own, or a guessed one if it has no other way to make inputs. */
  readonly format: Format | undefined;
  readonly #context: ProblemContext;
  readonly #schedule: Schedule;
  readonly #habits = new MakerHabits();

  static async of(
    context: ProblemContext,
    { seed, maxSize = Infinity }: { seed: number; maxSize?: number | undefined },
  ): Promise<Inputs> {
    const { generators, validators, checkers, interactor } = context.problem;
    await context.hooks.warnOfStrangers();
    const hasHook = await context.hooks.has('generate');
    const format =
      context.problem.format ?? (hasHook || generators.length > 0 ? undefined : await guessFormat(context));
    if (format) requireFertile(context.problem, format);
    const once = generators.filter((generator) => generator.once);
    const turns: Maker[] = [
      ...(format ? (['format', 'format', 'format'] as const) : []),
      ...(hasHook ? (['hook'] as const) : []),
      ...generators.filter((generator) => !generator.once),
    ];
    // Built now and side by side, so that compiling takes nothing from the time for the search.
    await Promise.all([
      ...[...generators, ...validators, ...checkers].map((helper) => runnerOfHelper(context, helper)),
      interactor && buildHelper(context, interactor),
    ]);
    const largest = Math.min(maxSize, format ? largestSize(format) : SIZE_WITHOUT_FORMAT);
    return new Inputs(context, format, { seed, largest, once, turns });
  }

  private constructor(context: ProblemContext, format: Format | undefined, schedule: Schedule) {
    this.format = format;
    this.#context = context;
    this.#schedule = schedule;
  }

  get count(): number {
    return this.#schedule.turns.length > 0 ? Infinity : this.#schedule.once.length;
  }

  /** Whether some inputs are meant to be much larger than the rest. */
  get haveFullSize(): boolean {
    return this.#schedule.largest > TINY && this.#schedule.turns.some((turn) => typeof turn === 'string');
  }

  async range(from: number, to: number, hasTime: () => boolean): Promise<Trial[]> {
    const trials = await this.#make(
      Array.from({ length: to - from }, (_, offset) => from + offset),
      0,
    );
    for (const [at, first] of trials.entries()) {
      const tries = first.isFullSize ? Math.min(RETRIES.count, RETRIES.length / first.input.text.length) : 0;
      for (
        let attempt = 1;
        attempt < tries && trials[at]?.invalidReason !== undefined && hasTime();
        attempt++
      ) {
        trials.splice(at, 1, ...(await this.#make([from + at], attempt)));
      }
    }
    return trials;
  }

  /** The first input of full size, if it is valid. */
  async fullSize(): Promise<Trial | undefined> {
    const trials = this.haveFullSize
      ? await this.range(FULL_SIZE_SPACING, FULL_SIZE_SPACING + 1, () => true)
      : [];
    return trials.find(({ invalidReason }) => invalidReason === undefined);
  }

  /** The valid ones among some tiny inputs that the format alone makes. */
  async tiny(from: number, to: number): Promise<string[]> {
    const { format } = this;
    if (!format) return [];
    const { seed, largest } = this.#schedule;
    const sizing: Sizing = { size: Math.min(TINY, largest), mode: 'varied' };
    const make = (_: unknown, offset: number) => generate(format, seededRandom(seed, -from - offset), sizing);
    const texts = Array.from({ length: to - from }, make).filter((text) => typeof text === 'string');
    const invalidReasons = await validateMade(this.#context, texts);
    return texts.filter((_, index) => invalidReasons[index] === undefined);
  }

  /** What is amiss with the generators and the hook, going by the inputs so far. */
  warnings(): Promise<string[]> {
    return this.#habits.warnings(
      async (maker, index) => (await this.#print(maker, [planInput(this.#schedule, index, 0)]))[0],
    );
  }

  /** What a hook or a program prints. It is asked once for a whole batch, since each call leaves this thread. */
  async #print(maker: Exclude<Maker, 'format'>, plans: readonly Plan[]): Promise<string[]> {
    const { hooks } = this.#context;
    const texts =
      maker === 'hook'
        ? await hooks.call(
            'generate',
            plans.map(({ stream, sizing }) => [this.#schedule.seed, stream, sizing.size]),
          )
        : await runGenerator(
            this.#context,
            maker,
            plans.map(({ random }) => random.int(1, 2 ** 31 - 1)),
          );
    return texts.map((text) => {
      if (typeof text !== 'string') throw hooks.fault('it must return a string.', 'generate');
      return cleanText(text);
    });
  }

  async #make(indexes: readonly number[], attempt: number): Promise<Made[]> {
    const { format } = this;
    const all = indexes.map((index) => {
      const plan = planInput(this.#schedule, index, attempt);
      const source = typeof plan.maker === 'string' ? '' : ` of ${path.basename(plan.maker.path)}`;
      const made: Made = {
        input: { text: '' },
        origin: `input ${index + 1}${source}`,
        isFullSize: plan.isFullSize,
      };
      return { index, plan, made };
    });

    const makeAll = async (maker: Maker): Promise<void> => {
      const own = all.filter(({ plan }) => plan.maker === maker);
      const texts =
        maker === 'format'
          ? own.map(({ plan }) => format && generate(format, plan.random, plan.sizing))
          : await this.#print(
              maker,
              own.map(({ plan }) => plan),
            );
      for (const [at, { index, made }] of own.entries()) {
        const text = texts[at] ?? '';
        if (typeof text !== 'string') made.invalidReason = text.message;
        else made.input.text = text;
        if (maker !== 'format' && attempt === 0) this.#habits.note(maker, index, made.input.text);
      }
      const open = own.map(({ made }) => made).filter(({ invalidReason }) => invalidReason === undefined);
      const reasons = await (maker === 'format' ? validateMade : validate)(
        this.#context,
        open.map(({ input }) => input.text),
      );
      for (const [at, made] of open.entries()) made.invalidReason = reasons[at];
    };
    await Promise.all([...new Set(all.map(({ plan }) => plan.maker))].map(makeAll));
    return all.map(({ made }) => made);
  }
}
