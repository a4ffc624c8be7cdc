import path from 'node:path';
import type { Format } from '../model/format.ts';
import type { ProblemContext } from '../problem/context.ts';
import { runGenerator } from '../problem/generators.ts';
import { validate, validateMade } from '../problem/validate.ts';
import { seededRandom } from '../stats/random.ts';
import { cleanText } from '../util/text.ts';
import { MakerHabits } from './maker-habits.ts';
import type { Maker, OwnMaker, Plan } from './plan.ts';
import { Shaper } from './shaper.ts';
import type { Trial } from './trial.ts';

export interface Made extends Trial {
  input: { text: string };
}

function isFormat(maker: Maker): maker is Format {
  return maker !== 'hook' && 'statements' in maker;
}

/** Turns plans into validated inputs. An input depends on its plan and the seed alone. */
export class Makers {
  readonly seed: number;
  readonly #context: ProblemContext;
  readonly #shaper: Shaper;
  readonly #habits = new MakerHabits();

  constructor(context: ProblemContext, seed: number) {
    this.seed = seed;
    this.#context = context;
    this.#shaper = new Shaper(context.session);
  }

  /** One that there is no time to make is undefined. */
  async make(plans: readonly Plan[], hasTime = (): boolean => true): Promise<(Made | undefined)[]> {
    const results = new Map<Plan, Made | undefined>();
    const makeAll = async (maker: Maker): Promise<void> => {
      const own = plans.filter((plan) => plan.maker === maker);
      const all = isFormat(maker) ? await this.#byFormat(maker, own, hasTime) : await this.#byOwn(maker, own);
      const open = all.flatMap((made) => (made && made.invalidReason === undefined ? made : []));
      const reasons = await (isFormat(maker) ? validateMade : validate)(
        this.#context,
        open.map(({ input }) => input.text),
      );
      for (const [at, made] of open.entries()) made.invalidReason = reasons[at];
      for (const [at, plan] of own.entries()) results.set(plan, all[at]);
    };
    await Promise.all([...new Set(plans.map(({ maker }) => maker))].map(makeAll));
    return plans.map((plan) => results.get(plan));
  }

  /** What is amiss with the generators and the hook, going by the inputs so far. */
  warnings(): Promise<string[]> {
    return this.#habits.warnings(async (maker, plan) => (await this.#print(maker, [plan]))[0]);
  }

  async #byFormat(
    format: Format,
    plans: readonly Plan[],
    hasTime: () => boolean,
  ): Promise<(Made | undefined)[]> {
    const inputs = plans.map(({ stream, sizing }) => ({ stream, sizing }));
    const all = await this.#shaper.shape({ formatText: format.text, seed: this.seed, inputs }, hasTime);
    return plans.map(({ trial }, at) => {
      const shaped = all[at];
      const isFullSize = trial.isFullSize === true && !shaped?.isCut;
      return shaped && { ...trial, input: { text: shaped.text }, isFullSize, invalidReason: shaped.fault };
    });
  }

  async #byOwn(maker: OwnMaker, plans: readonly Plan[]): Promise<Made[]> {
    const texts = await this.#print(maker, plans);
    const source = maker === 'hook' ? '' : ` of ${path.basename(maker.path)}`;
    return plans.map((plan, at) => {
      const text = texts[at] ?? '';
      this.#habits.note(maker, plan, text);
      return { ...plan.trial, origin: plan.trial.origin + source, input: { text } };
    });
  }

  /** What a hook or a program prints. It is asked once for a whole batch, since each call leaves this thread. */
  async #print(maker: OwnMaker, plans: readonly Plan[]): Promise<string[]> {
    const { hooks } = this.#context;
    const texts =
      maker === 'hook'
        ? await hooks.call(
            'generate',
            plans.map(({ stream, sizing }) => [this.seed, stream, sizing.size]),
          )
        : await runGenerator(
            this.#context,
            maker,
            plans.map(({ stream }) => seededRandom(this.seed, stream).int(1, 2 ** 31 - 1)),
          );
    return texts.map((text) => {
      if (typeof text !== 'string') throw hooks.fault('it must return a string.', 'generate');
      return cleanText(text);
    });
  }
}
