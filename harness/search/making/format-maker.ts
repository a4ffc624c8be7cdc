import type { Sizing } from '../../format/make/dice.ts';
import { parseInput } from '../../format/edit/edit.ts';
import { everyInput } from '../../format/make/enumerate.ts';
import { generate } from '../../format/make/generate.ts';
import { mutate } from '../../format/edit/mutate.ts';
import { parseFormat } from '../../format/language/parse-format.ts';
import { TooLarge } from '../../format/language/tokens.ts';
import { forkedRandom, seededRandom } from '../../util/stats/random.ts';
import { memoize } from '../../util/memoize.ts';
import { NewTests, type TestOrder } from './new-tests.ts';

const STEPS_PER_TINY_INPUT = 10;

/** One input to make. `stream` says which of the seed's sequences it draws from, after any `fork`. */
export type Order = { formatText: string; seed: number; stream: number } & (
  { sizing: Sizing; fork?: { stream: number; length: number } } | { parent: string; donor: string }
);

export type Request = { orders: Order[] } | { formatText: string; tinyCount: number } | { tests: TestOrder };

export interface Reply {
  /** An order that met a dead end has none. */
  texts: (string | undefined)[];
  /** What the last such dead end was. */
  deadEnd?: string;
  /** Whether some input is smaller than was asked for, to keep to the limit on values. */
  isCut?: boolean;
  /** Set once there are no more tiny inputs: to whether those were all the inputs of the format. */
  isComplete?: boolean;
}

/** Makes the inputs of a format: afresh, by editing others, or in order. */
export class FormatMaker {
  readonly #formatOf = memoize(parseFormat);
  readonly #tinyInputsOf = memoize((formatText: string) => everyInput(this.#formatOf(formatText)));
  readonly #parserOf = memoize((formatText: string) =>
    memoize((text: string) => parseInput(this.#formatOf(formatText), text)),
  );

  readonly #newTestsOf = memoize((formatText: string) => new NewTests(this.#formatOf(formatText)));

  answer(request: Request): Reply {
    if ('tests' in request) return { texts: this.#newTestsOf(request.tests.formatText).draw(request.tests) };
    const reply: Reply = { texts: [] };
    if ('orders' in request) {
      for (const order of request.orders) reply.texts.push(this.#make(order, reply));
      return reply;
    }
    const inputs = this.#tinyInputsOf(request.formatText);
    const { tinyCount } = request;
    for (let steps = 0; reply.texts.length < tinyCount && steps < STEPS_PER_TINY_INPUT * tinyCount; steps++) {
      const step = inputs.next();
      if (step.done) return { ...reply, isComplete: step.value };
      if (step.value !== undefined) reply.texts.push(step.value);
    }
    return reply;
  }

  #make(order: Order, reply: Reply): string | undefined {
    const format = this.#formatOf(order.formatText);
    const { seed, stream } = order;
    const fork = 'sizing' in order && order.fork;
    const random = fork ? forkedRandom(seed, stream, fork) : seededRandom(seed, stream);
    if ('parent' in order) {
      const [parent, donor] = [order.parent, order.donor].map(this.#parserOf(order.formatText));
      return parent && mutate(format, parent, donor ?? parent, random).text;
    }
    const made = generate(format, random, order.sizing);
    if (typeof made === 'string') return made;
    const { size } = order.sizing;
    reply.deadEnd = made.message;
    if (!(made instanceof TooLarge) || size <= 1) return undefined;
    reply.isCut = true;
    return this.#make({ ...order, sizing: { ...order.sizing, size: Math.ceil(size / 3) } }, reply);
  }
}
