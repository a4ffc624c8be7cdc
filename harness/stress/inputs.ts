import path from 'node:path';
import { generate, largestSize, type Sizing } from '../format/generate.ts';
import type { ProblemContext } from '../problem/context.ts';
import { runGenerator } from '../problem/generators.ts';
import { buildHelper } from '../problem/helper.ts';
import { type InvalidReason, validate, validateMade } from '../problem/validate.ts';
import { seededRandom } from '../stats/random.ts';
import { UserError } from '../util/errors.ts';
import { cleanText } from '../util/text.ts';
import { type Maker, type Plan, planInput, type Schedule, TINY } from './input-plan.ts';

const FULL_SIZE_TRIES = 20;
const SIZE_WITHOUT_FORMAT = 100;

export interface Generated {
  plan: Plan;
  text: string;
  origin: string;
  invalidReason: InvalidReason;
}

/** Makes and validates the inputs of a stress run. */
export class Inputs {
  readonly #context: ProblemContext;
  readonly #schedule: Schedule;

  /** `areHosted` tells, once the solutions are built, whether the engine is to run them all. */
  static async of(
    context: ProblemContext,
    { seed, maxSize = Infinity }: { seed: number; maxSize?: number | undefined },
    areHosted: Promise<boolean>,
  ): Promise<Inputs> {
    const { id, format, generators, validators, checkers, interactor } = context.problem;
    await context.hooks.warnOfStrangers();
    const once = generators.filter((generator) => generator.once);
    const turns: Maker[] = [
      ...(format ? (['format', 'format', 'format'] as const) : []),
      ...((await context.hooks.has('generate')) ? (['hook'] as const) : []),
      ...generators.filter((generator) => !generator.once),
    ];
    if (turns.length + once.length === 0) {
      throw new UserError(
        `Problem ${id} has no way to make inputs. Describe them under "format:" in its case file.`,
      );
    }
    // Built now and side by side, so that compiling takes nothing from the time for the search.
    const helpers = [...generators, ...validators, ...checkers, interactor].filter(
      (helper) => helper !== undefined,
    );
    await Promise.all(helpers.map((helper) => buildHelper(context, helper)));
    const largest = Math.min(maxSize, format ? largestSize(format) : SIZE_WITHOUT_FORMAT);
    // An input that costs a process to make or to validate is slow wherever it runs.
    const isQuick = (await areHosted) && generators.length + validators.length === 0;
    return new Inputs(context, { seed, largest, isQuick, once, turns });
  }

  private constructor(context: ProblemContext, schedule: Schedule) {
    this.#context = context;
    this.#schedule = schedule;
  }

  /** How many there are. */
  get count(): number {
    return this.#schedule.turns.length > 0 ? Infinity : this.#schedule.once.length;
  }

  get areQuick(): boolean {
    return this.#schedule.isQuick;
  }

  /** A full-size input that is rejected is made again, as they are few. */
  async range(from: number, to: number): Promise<Generated[]> {
    const indexes = Array.from({ length: Math.min(to, this.count) - from }, (_, offset) => from + offset);
    const inputs = await this.#make(indexes, 0);
    const isWanting = (input?: Generated): boolean =>
      input?.invalidReason !== undefined && input.plan.isFullSize;
    for (const [at, index] of indexes.entries()) {
      for (let attempt = 1; attempt < FULL_SIZE_TRIES && isWanting(inputs[at]); attempt++) {
        inputs.splice(at, 1, ...(await this.#make([index], attempt)));
      }
    }
    return inputs;
  }

  /** The valid ones among some tiny inputs that the format alone makes. */
  async tiny(from: number, to: number): Promise<string[]> {
    const { format, validators } = this.#context.problem;
    if (!format || validators.length > 0) return [];
    const { seed, largest } = this.#schedule;
    const sizing: Sizing = { size: Math.min(TINY, largest), mode: 'varied' };
    const make = (_: unknown, offset: number) => generate(format, seededRandom(seed, -from - offset), sizing);
    const texts = Array.from({ length: to - from }, make).filter((text) => typeof text === 'string');
    const invalidReasons = await validateMade(this.#context, texts);
    return texts.filter((_, index) => invalidReasons[index] === undefined);
  }

  /** Hooks are called once for the whole batch, since each call crosses to another thread. */
  async #make(indexes: readonly number[], attempt: number): Promise<Generated[]> {
    const { hooks, problem } = this.#context;
    const inputs = indexes.map((index): Generated => {
      const plan = planInput(this.#schedule, index, attempt);
      const source = typeof plan.maker === 'string' ? '' : ` of ${path.basename(plan.maker.path)}`;
      return { plan, text: '', origin: `input ${index + 1}${source}`, invalidReason: undefined };
    });
    const calls = inputs.flatMap(({ plan }) =>
      plan.maker === 'hook' ? [[this.#schedule.seed, plan.stream, plan.sizing.size]] : [],
    );
    const shaped = await hooks.call('generate', calls);

    for (const input of inputs) {
      const { maker, random, sizing } = input.plan;
      if (maker !== 'format') {
        const text =
          maker === 'hook'
            ? shaped.shift()
            : await runGenerator(this.#context, maker, random.int(1, 2 ** 31 - 1));
        if (typeof text !== 'string') throw hooks.fault('it must return a string.', 'generate');
        input.text = cleanText(text);
      } else if (problem.format) {
        const made = generate(problem.format, random, sizing);
        if (typeof made === 'string') input.text = made;
        else input.invalidReason = made.message;
      }
    }
    await this.#vet(
      inputs.filter(({ plan, invalidReason }) => plan.maker === 'format' && !invalidReason),
      validateMade,
    );
    await this.#vet(
      inputs.filter(({ plan }) => plan.maker !== 'format'),
      validate,
    );
    return inputs;
  }

  async #vet(inputs: readonly Generated[], check: typeof validate): Promise<void> {
    const texts = inputs.map(({ text }) => text);
    const invalidReasons = await check(this.#context, texts);
    for (const [at, input] of inputs.entries()) input.invalidReason = invalidReasons[at];
  }
}
