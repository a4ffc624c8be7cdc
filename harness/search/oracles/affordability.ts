import { inlineText, type Input, lengthOf } from '../input.ts';
import { LARGE_LENGTH, REFERENCE_WAIT } from '../policy.ts';

/** The two things that a brute force's time grows with. */
interface Demand {
  length: number;
  /** Of its longest number. */
  digits: number;
}

/** One miss may be the fault of one shape, so it takes this many to rule out what is larger. */
const MISSES_TO_RULE_OUT = 2;
/** An input this much shorter than one that was missed is no safer. */
const NEARLY = 0.8;
const READ_LENGTH = 4096;

function demandOf(input: Input): Demand {
  const numbers = inlineText(input.data)?.slice(0, READ_LENGTH).match(/\d+/g) ?? [];
  return { length: lengthOf(input), digits: Math.max(0, ...numbers.map(({ length }) => length)) };
}

function covers(demand: Demand, other: Demand): boolean {
  return demand.length >= NEARLY * other.length && demand.digits >= other.digits;
}

/** Learns which inputs a reference can answer in time, in values as well as in counts. */
export class Affordability {
  readonly #firstWaitMs: number;
  #misses: Demand[] = [];
  /** The least that an answer has taken. */
  #quickestMs: number | undefined;

  /** `searchMs` is the time of the whole search. */
  constructor(searchMs: number) {
    const { leastMs, ofTime } = REFERENCE_WAIT;
    this.#firstWaitMs = Math.max(leastMs, Number.isFinite(searchMs) ? ofTime * searchMs : 0);
  }

  allows(input: Input): boolean {
    if (!this.isBruteForce) return true;
    const demand = demandOf(input);
    return this.#misses.filter((miss) => covers(demand, miss)).length < MISSES_TO_RULE_OUT;
  }

  /** Whether it has missed enough for a runner's word that it is slow to be believed. */
  get isBruteForce(): boolean {
    return this.#misses.length >= MISSES_TO_RULE_OUT;
  }

  get hasAnswered(): boolean {
    return this.#quickestMs !== undefined;
  }

  /** How long to wait for an answer. A reference that cannot answer even its first small input gets all its time. */
  waitMs(input: Input): number {
    const isSmall = input.kind === 'small' && lengthOf(input) <= LARGE_LENGTH;
    if (isSmall && this.#quickestMs === undefined) return Infinity;
    const { smallMs, decay } = REFERENCE_WAIT;
    const ms = isSmall ? smallMs : Math.max(smallMs, this.#firstWaitMs / decay ** this.#misses.length);
    return ms + 2 * (this.#quickestMs ?? 0);
  }

  noteAnswer(input: Input, timeMs: number): void {
    this.#quickestMs = Math.min(timeMs, this.#quickestMs ?? Infinity);
    // One miss is forgiven if a larger input is answered after all.
    const [only, other] = this.#misses;
    if (only && !other && covers(demandOf(input), only)) this.#misses = [];
  }

  noteMiss(input: Input): void {
    this.#misses.push(demandOf(input));
  }
}
