import { type Input, lengthOf, validated } from '../input.ts';
import type { Sanitizer } from '../oracles/sanitizer.ts';
import { ACTIVITIES, INLINE_BYTES, SANITIZER } from '../policy.ts';
import type { Batches, Feedback, Source, Turn } from '../source.ts';

/** A sanitized program takes as long to start as twenty plain ones, so short inputs are picked ever more rarely. */
function isPicked(input: Input, number: number): boolean {
  const isSquare = Number.isInteger(Math.sqrt(number));
  if (input.kind === 'stored') return number < 64 || isSquare;
  if (input.kind === 'small') return isSquare;
  return lengthOf(input) > INLINE_BYTES ? number < 3 || number % 4 === 0 : number < 64 || isSquare;
}

/** Some of the inputs that have passed, to run once more under the sanitizer. */
export class SanitizerQueue {
  readonly #sanitizer: Sanitizer;
  readonly #waiting: Record<Input['kind'], Input[]> = { extreme: [], stored: [], small: [] };
  readonly #seen: Record<Input['kind'], number> = { extreme: 0, stored: 0, small: 0 };

  constructor(sanitizer: Sanitizer) {
    this.#sanitizer = sanitizer;
  }

  get hasSeenExtreme(): boolean {
    return this.#seen.extreme > 0;
  }

  readonly feedback: Feedback = ({ input, evaluation, isRepeat }, { activity }) => {
    if (evaluation.kind !== 'passed' || isRepeat || activity === ACTIVITIES.sanitizer) return;
    const waiting = this.#waiting[input.kind];
    if (!isPicked(input, this.#seen[input.kind]++)) return;
    const length = waiting.reduce((sum, one) => sum + lengthOf(one), 0);
    if (length < SANITIZER.waitingLength[input.kind]) waiting.push(validated(input));
    // The largest stored cases are the likeliest to pass the end of an array.
    if (input.kind === 'stored') waiting.sort((a, b) => lengthOf(b) - lengthOf(a));
  };

  /** The kinds of input take turns. */
  #take(count: number): Input[] {
    const { extreme, stored, small } = this.#waiting;
    const half = Math.ceil(count / 2);
    const isLong = extreme.some((input) => lengthOf(input) > INLINE_BYTES);
    return [...stored.splice(0, half), ...small.splice(0, half), ...extreme.splice(0, isLong ? 1 : half)];
  }

  async *#batches(turn: Turn, waitsForMore: boolean): Batches {
    if (!(await turn.budget.excluding(() => this.#sanitizer.prepare()))) return;
    const oracle = this.#sanitizer.oracle();
    for (let inputs; (inputs = this.#take(turn.count)).length > 0 || waitsForMore;) yield { inputs, oracle };
  }

  /** Takes its share of a search for as long as other sources go on. */
  get beside(): Source {
    return { activity: ACTIVITIES.sanitizer, isAside: true, batches: (turn) => this.#batches(turn, true) };
  }

  /** Runs those that are still waiting, and ends. */
  get rest(): Source {
    return { activity: ACTIVITIES.sanitizer, batches: (turn) => this.#batches(turn, false) };
  }
}
