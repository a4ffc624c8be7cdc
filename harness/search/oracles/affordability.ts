import type { TestLoop } from '../../format/language/tests.ts';
import { getOrAdd } from '../../util/memoize.ts';
import type { Limit } from '../budget.ts';
import { type Input, lengthOf } from '../input.ts';
import { COSTLY, LARGE_LENGTH, REFERENCE_WAIT } from '../policy.ts';
import { classOf, covers, type Demand, demandOf } from './demand.ts';

/** One miss may be the fault of one shape, so it takes this many to rule out what is about as large. */
const MISSES_TO_RULE_OUT = 2;
/** An input this much smaller than one that was missed is no safer. */
const NEARLY = 0.8;
/** One miss rules out what is this many times as large. */
const FAR = 3;
/** A miss on a test of this size is put down to its size, and so is a first miss on a probe. */
const MANY_VALUES = 200;

interface Miss extends Demand {
  /** Whether it is put down to the size, and not to the values. */
  isOfSize: boolean;
}

/** Learns which inputs a reference can answer in time, in values as well as in counts. */
export class Affordability {
  readonly #firstWaitMs: number;
  readonly #isTimed: boolean;
  readonly #loop: TestLoop | undefined;
  readonly #start = performance.now();
  /** The least that an answer has cost, for each class of demand. A mean would count a runtime's warming up. */
  readonly #costs = new Map<string, { count: number; ms: number }>();
  #misses: Miss[] = [];
  /** The least that an answer has taken. */
  #quickestMs: number | undefined;
  /** What it is expected to take over the costly inputs that were let through. */
  #costlyMs = 0;

  constructor({ ms, inputs }: Limit, loop?: TestLoop) {
    const { leastMs, ofTime } = REFERENCE_WAIT;
    this.#firstWaitMs = Math.max(leastMs, Number.isFinite(ms) ? ofTime * ms : 0);
    this.#isTimed = inputs === undefined;
    this.#loop = loop;
  }

  allows(input: Input): boolean {
    if (this.#misses.length === 0) return true;
    const demand = demandOf(input, this.#loop);
    const covered = this.#misses.filter((miss) => covers(demand, miss, NEARLY));
    const isFarLarger = (miss: Miss): boolean => miss.isOfSize && covers(demand, miss, FAR);
    return covered.length < MISSES_TO_RULE_OUT && !covered.some(isFarLarger);
  }

  /** Whether to spend time on a small input that others can replace. Those that it answers slowly get only a part of the time. */
  admits(input: Input): boolean {
    if (!this.allows(input)) return false;
    const cost = this.#isTimed ? this.#costs.get(classOf(demandOf(input, this.#loop))) : undefined;
    const ms = cost && cost.count >= COSTLY.leastAnswers ? cost.ms : 0;
    if (ms < COSTLY.ms) return true;
    if (this.#costlyMs > COSTLY.part * (performance.now() - this.#start)) return false;
    this.#costlyMs += ms;
    return true;
  }

  /** Whether it has missed enough for a runner's word that it is slow to be believed. */
  get isBruteForce(): boolean {
    return this.#misses.length >= MISSES_TO_RULE_OUT;
  }

  get hasAnswered(): boolean {
    return this.#quickestMs !== undefined;
  }

  /**
   * How long to wait for an answer, which is briefly for a `probe` of its reach. A reference that cannot answer even its
   * first small input gets all its time.
   */
  waitMs(input: Input): number {
    const isSmall = input.kind === 'small' && lengthOf(input) <= LARGE_LENGTH;
    if (isSmall && this.#quickestMs === undefined) return Infinity;
    const { smallMs, decay } = REFERENCE_WAIT;
    const largeMs = Math.max(smallMs, this.#firstWaitMs / decay ** this.#misses.length);
    return (isSmall || input.isProbe ? smallMs : largeMs) + 2 * (this.#quickestMs ?? 0);
  }

  noteAnswer(input: Input, timeMs: number, hostedMs?: number): void {
    this.#quickestMs = Math.min(timeMs, this.#quickestMs ?? Infinity);
    const demand = demandOf(input, this.#loop);
    const cost = getOrAdd(this.#costs, classOf(demand), () => ({ count: 0, ms: Infinity }));
    cost.count++;
    cost.ms = Math.min(cost.ms, hostedMs ?? timeMs - this.#quickestMs);
    // One miss is forgiven if a larger input is answered after all.
    const [only, other] = this.#misses;
    if (only && !other && covers(demand, only, NEARLY)) this.#misses = [];
  }

  noteMiss(input: Input): void {
    const demand = demandOf(input, this.#loop);
    const isOfSize = demand.testSize >= MANY_VALUES || (input.isProbe === true && this.#misses.length === 0);
    this.#misses.push({ ...demand, isOfSize, digits: isOfSize ? 0 : demand.digits });
  }
}
