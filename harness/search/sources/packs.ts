/** Where an input holds many tests, one run compares a pack of different tiny ones. */
import { withMaxSize } from '../../format/language/narrow.ts';
import { testLoopIn } from '../../format/language/tests.ts';
import { type Packing, packingOf } from '../../format/make/packing.ts';
import type { ProblemContext } from '../../helpers/context.ts';
import { testLoopOf } from '../../helpers/test-loop.ts';
import { validateMade } from '../../helpers/validate.ts';
import { unkeptRuleIn } from '../../spec/assess.ts';
import { seededRandom } from '../../util/stats/random.ts';
import type { Oracle, Result } from '../evaluation.ts';
import { type Input, madeInput } from '../input.ts';
import type { Reply } from '../making/format-maker.ts';
import { type Makers, STREAMS } from '../making/makers.ts';
import type { TestOrder } from '../making/new-tests.ts';
import { ACTIVITIES, INLINE_BYTES } from '../policy.ts';
import type { Batches, Source, Turn } from '../source.ts';
import { MOST_SIZE, Pace } from './pack-pace.ts';

/** A runner takes no longer input, with its first and last lines. */
const MOST_LENGTH = INLINE_BYTES - 1024;
/** Enough tests for this many turns are made ahead, within these bounds. */
const STOCK = { turns: 4, least: 1500, most: 32_000 };
/** A pack that is refused is tried again in this many parts, if each has this many tests. */
const RETRY = { parts: 4, leastTests: 4 };

export interface Pack {
  tests: readonly string[];
  packing: Packing;
}

interface Ordered {
  order: TestOrder;
  reply: Promise<Reply>;
}

/** The tests, in some stretches of about one length. */
export function stretchesOf(tests: readonly string[], count: number): string[][] {
  const endOf = (part: number): number => Math.floor((part * tests.length) / count);
  const all = Array.from({ length: count }, (_, part) => tests.slice(endOf(part), endOf(part + 1)));
  return all.filter(({ length }) => length > 0);
}

export class Packs implements Source {
  readonly activity = ACTIVITIES.packs;
  readonly after: Source | undefined;
  readonly #context: ProblemContext;
  readonly #makers: Makers;
  readonly #oracle: Oracle;
  readonly #packs = new WeakMap<Input, Pack>();
  /** Tests that are in no pack yet, and the parts of packs that were refused. */
  #stock: string[] = [];
  readonly #retries: string[][] = [];
  #orders = 0;
  #made = 0;

  constructor(context: ProblemContext, makers: Makers, oracle: Oracle, after?: Source) {
    this.#context = context;
    this.#makers = makers;
    this.#oracle = oracle;
    this.after = after;
  }

  /** What an input is made of, if it is a pack. */
  packOf(input: Input): Pack | undefined {
    return this.#packs.get(input);
  }

  #packing(): Packing | undefined {
    const { format, hasSmallInputs, options } = this.#makers;
    if (!format || !hasSmallInputs || !testLoopOf(this.#context.problem, format)) return undefined;
    const { maxSize = Infinity, seed } = options;
    const loop = testLoopIn(withMaxSize(format, maxSize));
    return loop && packingOf(loop, Math.min(maxSize, MOST_SIZE), seededRandom(seed, STREAMS.packs));
  }

  /** Leaves out each test that would have its whole pack refused, as far as that is known without the reference. */
  async #legalAmong(tests: string[], packing: Packing, { asksValidators }: Pace): Promise<string[]> {
    const { spec } = this.#makers;
    if (!spec || (spec.unkept.length === 0 && !asksValidators)) return tests;
    const alone = tests.flatMap((test) => {
      const input = packing.inputOf(Array.from({ length: packing.least }, () => test));
      return input === undefined || unkeptRuleIn(spec, input) ? [] : { test, input };
    });
    const inputs = alone.map(({ input }) => input);
    const reasons = asksValidators ? await validateMade(this.#context, inputs) : [];
    return alone.filter((_, at) => reasons[at] === undefined).map(({ test }) => test);
  }

  /** Orders the tests of the coming turns. */
  #order(packing: Packing, pace: Pace, { count, budget }: Turn): Ordered | undefined {
    const { seed, constants } = this.#makers.options;
    const lacking = Math.min(STOCK.most, STOCK.turns * count * pace.count) - this.#stock.length;
    if (lacking <= 0 || pace.isUsedUp) return undefined;
    const { size, bits } = pace;
    const draws = Math.max(STOCK.least, lacking);
    const stream = STREAMS.packs + ++this.#orders;
    const order = { formatText: packing.test.text, seed, stream, draws, size, bits, constants };
    const reply = this.#makers.threads.packs.ask({ tests: order }, budget.timeUp);
    // A fault is thrown when its turn comes, and not at all if the search ends first.
    reply.catch(() => {});
    return { order, reply };
  }

  async #takeIn({ order, reply }: Ordered, packing: Packing, pace: Pace): Promise<void> {
    const tests = (await reply).texts.filter((text) => text !== undefined);
    pace.noteDrawn(order.draws, tests.length);
    this.#stock = this.#stock.concat(await this.#legalAmong(tests, packing, pace));
  }

  #inputOf(tests: readonly string[], packing: Packing): Input | undefined {
    const text = packing.inputOf(tests);
    if (text === undefined) return undefined;
    const input = madeInput(text, `pack ${++this.#made}`);
    this.#packs.set(input, { tests, packing });
    return input;
  }

  /** Takes as many tests from the stock as the pace, a runner and the format allow. */
  #nextPack(packing: Packing, pace: Pace): Input | undefined {
    const retry = this.#retries.pop();
    if (retry) return this.#inputOf(retry, packing);
    let length = 0;
    const wanted = this.#stock.slice(0, pace.count).filter((test) => (length += test.length) <= MOST_LENGTH);
    if (length > MOST_LENGTH) pace.noteTooMany(wanted.length);
    for (let count = wanted.length; count >= packing.least; count >>= 1) {
      const input = this.#inputOf(wanted.slice(0, count), packing);
      if (!input) continue;
      if (count < wanted.length) pace.noteTooMany(count);
      this.#stock.splice(0, count);
      return input;
    }
    this.#stock.splice(0, Math.max(1, wanted.length));
    return undefined;
  }

  #learn(results: readonly Result[], pace: Pace): void {
    const packs = results.flatMap(({ input, evaluation }) => {
      const tests = this.packOf(input)?.tests;
      return tests && evaluation.kind !== 'undecided' ? { tests, evaluation } : [];
    });
    const refused = packs.filter(({ evaluation }) => evaluation.kind === 'invalid');
    for (const { tests } of refused) {
      if (tests.length >= RETRY.parts * RETRY.leastTests) {
        this.#retries.push(...stretchesOf(tests, RETRY.parts));
      }
    }
    const unanswered = packs.find(
      ({ evaluation }) => evaluation.kind === 'passed' && evaluation.answer === 'unaffordable',
    );
    if (unanswered) {
      pace.noteUnanswered(unanswered.tests.length);
      this.#stock = [];
    } else if (packs.length > 0) pace.noteTurn(refused.length / packs.length);
  }

  async *batches(turn: Turn): Batches {
    const packing = this.#packing();
    if (!packing) return;
    const pace = new Pace(packing.least, packing.most);
    const oracle = pace.timing(this.#oracle, turn.budget.isCounted);
    const isShort = (): boolean => this.#stock.length < turn.count * pace.count;
    let ordered: Ordered | undefined;
    while (
      pace.isWorthwhile &&
      (ordered || !pace.isUsedUp || this.#stock.length + this.#retries.length > 0)
    ) {
      // The reference may meanwhile have been too slow for tests of the size that was ordered.
      const isTooLarge = ordered && (ordered.order.size > pace.size || ordered.order.bits > pace.bits);
      if (isTooLarge || !ordered) ordered = this.#order(packing, pace, turn);
      if (ordered && isShort()) {
        await this.#takeIn(ordered, packing, pace);
        ordered = undefined;
      }
      const packs = Array.from({ length: turn.count }, () => this.#nextPack(packing, pace));
      const inputs = packs.filter((input) => input !== undefined);
      ordered ??= this.#order(packing, pace, turn);
      const { asksValidators } = pace;
      this.#learn(yield { inputs, oracle, following: isShort() ? ordered?.reply : undefined }, pace);
      if (pace.asksValidators !== asksValidators) {
        this.#stock = await this.#legalAmong(this.#stock, packing, pace);
      }
    }
  }
}
