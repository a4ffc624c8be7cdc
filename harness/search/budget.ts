import { GRACE, OPENING, OVERTIME_MS } from './policy.ts';

export interface Limit {
  ms: number;
  /** With this, the search counts inputs where it would measure time, and so is the same on every machine. */
  inputs?: number | undefined;
}

export function partOf({ ms, inputs }: Limit, part: number): Limit {
  return { ms: part * ms, inputs: inputs && Math.ceil(part * inputs) };
}

/** The one deadline of a search, and its count of inputs. */
export class Budget {
  readonly limit: Limit;
  /** How many new, valid inputs have been tried. */
  inputs = 0;
  readonly #timeUp = new AbortController();
  #start = performance.now();
  #timer: NodeJS.Timeout | undefined;
  /** What the clock read when it was stopped, and for how many tasks it is. */
  #stop = { elapsedMs: 0, tasks: 0 };

  constructor(limit: Limit) {
    this.limit = limit;
    this.#setTimer();
  }

  get elapsedMs(): number {
    return this.isStopped ? this.#stop.elapsedMs : performance.now() - this.#start;
  }

  get isStopped(): boolean {
    return this.#stop.tasks > 0;
  }

  get isCounted(): boolean {
    return this.limit.inputs !== undefined;
  }

  /** From 0 to 1. */
  get spent(): number {
    return Math.max(this.elapsedMs / this.limit.ms, this.inputs / (this.limit.inputs ?? Infinity));
  }

  /** `spent`, of the search's opening alone. */
  get spentOfOpening(): number {
    const { ms, inputs } = this.limit;
    if (inputs === undefined) return this.elapsedMs / Math.min(ms, OPENING.ms);
    return this.inputs / Math.min(inputs, OPENING.inputs);
  }

  get inputsLeft(): number {
    return (this.limit.inputs ?? Infinity) - this.inputs;
  }

  /** Aborts a little after the deadline. */
  get timeUp(): AbortSignal {
    return this.#timeUp.signal;
  }

  get isOver(): boolean {
    return this.timeUp.aborted || (this.spent >= 1 && this.inputs > 0);
  }

  get isPastOvertime(): boolean {
    return this.elapsedMs > this.#lastMs + OVERTIME_MS;
  }

  /** Stops the clock for a task that is no part of searching, such as compiling. */
  async excluding<T>(task: () => Promise<T>): Promise<T> {
    this.#stop = { elapsedMs: this.elapsedMs, tasks: this.#stop.tasks + 1 };
    clearTimeout(this.#timer);
    try {
      return await task();
    } finally {
      this.#start = performance.now() - this.#stop.elapsedMs;
      if (--this.#stop.tasks === 0 && !this.timeUp.aborted) this.#setTimer();
    }
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#timeUp.abort();
  }

  get #lastMs(): number {
    return Math.max(this.limit.ms + GRACE.ms, GRACE.leastMs);
  }

  #setTimer(): void {
    // A longer timer would fire at once.
    if (this.#lastMs < 2 ** 31) this.#timer = setTimeout(() => this.end(), this.#lastMs - this.elapsedMs);
  }
}
