/** Inputs that have passed, for an oracle that looks for another kind of fault. */
import { NOT_RUN, type Oracle } from '../evaluation.ts';
import { type Input, lengthOf, validated } from '../input.ts';
import { type Activity, INLINE_BYTES, SECOND_LOOK } from '../policy.ts';
import type { Batches, Feedback, Source, Turn } from '../source.ts';

export interface SecondLook {
  activity: Activity;
  /** `number` counts the inputs of its kind. */
  picks: (input: Input, number: number) => boolean;
  /** Builds what it needs, which is not counted as searching. With no oracle there is nothing to look for. */
  prepare: () => Promise<Oracle | undefined>;
}

export const isSquare = (number: number): boolean => Number.isInteger(Math.sqrt(number));

/** For a look that takes as long as twenty plain runs, inputs are picked ever more rarely. */
export function sparsely(input: Input, number: number): boolean {
  if (input.kind === 'stored') return number < 64 || isSquare(number);
  // A format with few inputs has them all tried, and is then said to be.
  if (input.kind === 'small') return number < 32 || isSquare(number);
  return lengthOf(input) > INLINE_BYTES ? number < 3 || number % 4 === 0 : number < 64 || isSquare(number);
}

export class SecondLookQueue {
  readonly #look: SecondLook;
  /** Whether an input that has passed as `checked` was held against a trusted program. */
  readonly #hasAuthority: boolean;
  readonly #waiting: Record<Input['kind'], Input[]> = { extreme: [], stored: [], small: [] };
  readonly #seen: Record<Input['kind'], number> = { extreme: 0, stored: 0, small: 0 };

  constructor(look: SecondLook, hasAuthority: boolean) {
    this.#look = look;
    this.#hasAuthority = hasAuthority;
  }

  get hasSeenExtreme(): boolean {
    return this.#seen.extreme > 0;
  }

  readonly feedback: Feedback = ({ input, evaluation, isRepeat }, { activity }) => {
    if (evaluation.kind !== 'passed' || isRepeat || activity.isSecondLook || input.isProbe) return;
    const waiting = this.#waiting[input.kind];
    const isPicked = this.#look.picks(input, this.#seen[input.kind]++);
    if (!isPicked || waiting.length >= SECOND_LOOK.mostWaiting) return;
    const length = waiting.reduce((sum, one) => sum + lengthOf(one), 0);
    if (length >= SECOND_LOOK.waitingLength[input.kind]) return;
    waiting.push({
      ...validated(input),
      isVouchedFor: this.#hasAuthority && evaluation.answer === 'checked',
    });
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
    const preparing = turn.budget.excluding(this.#look.prepare);
    if (waitsForMore && !turn.budget.isCounted) {
      // Small inputs go on while it builds. A fault is thrown when its turn comes again.
      preparing.catch(() => {});
      yield { inputs: [], oracle: { confirm: async () => NOT_RUN } };
    }
    const oracle = await preparing;
    if (!oracle) return;
    for (let inputs; (inputs = this.#take(turn.count)).length > 0 || waitsForMore;) yield { inputs, oracle };
  }

  /** Takes its share of a search for as long as other sources go on. */
  get beside(): Source {
    return { activity: this.#look.activity, isAside: true, batches: (turn) => this.#batches(turn, true) };
  }

  /** Runs those that are still waiting, and ends. */
  get rest(): Source {
    return { activity: this.#look.activity, batches: (turn) => this.#batches(turn, false) };
  }
}
