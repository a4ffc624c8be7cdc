/** The only way to run an input: skip a repeat, validate it, screen it with runners, and confirm in real processes. */
import { hash } from 'node:crypto';
import pMap from 'p-map';
import type { InvalidReason } from '../problems/helpers/validate.ts';
import { getOrAdd } from '../util/memoize.ts';
import type { Budget } from './budget.ts';
import {
  type Evaluation,
  NOT_RUN,
  type Oracle,
  type Result,
  type Stops,
  type Undecided,
} from './evaluation.ts';
import { inlineText, type Input } from './input.ts';
import { MOST_REMEMBERED } from './policy.ts';

export interface Batch {
  inputs: readonly Input[];
  oracle: Oracle;
  /** The batch ends at the first such evaluation. By default that is any failure. */
  endsAt?: (evaluation: Evaluation) => boolean;
  /** Whether a doubt is worth a real process. By default each one is. */
  confirms?: (doubt: Undecided) => boolean;
}

export type Validate = (inputs: readonly Input[]) => Promise<InvalidReason[]>;

const UNSEEN: Undecided = { kind: 'undecided', why: 'unseen', suspects: [] };

/** A batch is screened in a few parts, side by side. They do not depend on `--jobs`, so neither does the result. */
function partsOf<T>(items: readonly T[]): T[][] {
  const count = Math.min(8, Math.ceil(Math.sqrt(items.length) / 4));
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

function isWaiting({ evaluation }: Result, ...reasons: Undecided['why'][]): boolean {
  return evaluation.kind === 'undecided' && reasons.includes(evaluation.why);
}

/** One batch on its way through the steps. */
class Examination {
  readonly #batch: Batch;
  readonly #jobs: number;
  readonly #budget: Budget;
  readonly #stops: Stops;

  constructor(batch: Batch, jobs: number, budget: Budget, cancel: AbortSignal) {
    this.#batch = batch;
    this.#jobs = jobs;
    this.#budget = budget;
    this.#stops = { timeUp: AbortSignal.any([budget.timeUp, cancel]), cancel };
  }

  readonly isEnd = ({ evaluation }: Result): boolean =>
    this.#batch.endsAt ? this.#batch.endsAt(evaluation) : evaluation.kind === 'failed';

  async screen(results: readonly Result[]): Promise<void> {
    const open = results.filter((result) => isWaiting(result, 'not-run'));
    if (open.length === 0) return;
    const inputs = open.map(({ input }) => input);
    const screened = await this.#batch.oracle.screen?.(inputs, this.#stops);
    for (const [index, result] of open.entries()) result.evaluation = screened?.[index] ?? UNSEEN;
  }

  /** Confirms some results side by side. One that ends the batch stops those after it. */
  async #confirm(results: readonly Result[], concurrency: number): Promise<void> {
    const stops = results.map(() => new AbortController());
    const confirmOne = async (result: Result, index: number): Promise<void> => {
      const { input, evaluation: doubt } = result;
      if (doubt.kind !== 'undecided' || this.#batch.confirms?.(doubt) === false) return;
      const cancel = AbortSignal.any([this.#stops.cancel, stops[index]?.signal ?? this.#stops.cancel]);
      // What a runner has seen is worth its process even after the deadline.
      const isTooLate = doubt.why === 'unseen' ? this.#stops.timeUp.aborted : this.#budget.isPastOvertime;
      if (cancel.aborted || (isTooLate && doubt.why !== 'suspected')) return;
      const timeUp = doubt.why === 'unseen' ? AbortSignal.any([this.#stops.timeUp, cancel]) : cancel;
      result.evaluation = await this.#batch.oracle.confirm(input, doubt, { timeUp, cancel });
      if (this.isEnd(result)) for (const later of stops.slice(index + 1)) later.abort();
    };
    await pMap(results, confirmOne, { concurrency });
  }

  /** Decides the results in order, until one ends the batch. A runner leaves off after a few slow runs. */
  async decide(results: readonly Result[]): Promise<void> {
    for (let rest = results; rest.length > 0;) {
      const ran = takeUntil(rest, (result) => isWaiting(result, 'not-run'));
      const open = takeUntil(ran, this.isEnd);
      const quick = open.filter((result) => isWaiting(result, 'suspected', 'unseen'));
      await this.#confirm(quick, quick.some(({ input }) => input.kind === 'extreme') ? 1 : this.#jobs);
      if (ran.some(this.isEnd)) return;
      // A hang takes seconds to confirm, and a wrong answer close behind it says more. So hangs come last.
      await this.#confirm(
        open.filter((result) => isWaiting(result, 'slow')),
        1,
      );
      if (ran.some(this.isEnd) || this.#stops.timeUp.aborted) return;
      rest = rest.slice(ran.length);
      await Promise.all(partsOf(rest).map((part) => this.screen(part)));
    }
  }
}

function takeUntil<T>(items: readonly T[], isEnd: (item: T) => boolean): readonly T[] {
  const end = items.findIndex(isEnd);
  return end < 0 ? items : items.slice(0, end);
}

/** Tries inputs, and remembers what came of each. */
export class Evaluator {
  readonly #validate: Validate;
  readonly #jobs: number;
  readonly #memories = new Map<string, Map<string, Evaluation>>();

  constructor(validate: Validate, jobs: number) {
    this.#validate = validate;
    this.#jobs = jobs;
  }

  /** The results in order, up to the one that ends the batch. An input that the batch repeats has only one. */
  async evaluate(batch: Batch, budget: Budget, cancel: AbortSignal): Promise<Result[]> {
    const { name } = batch.oracle;
    const memory = name === undefined ? undefined : getOrAdd(this.#memories, name, () => new Map());
    const byKey = new Map<string | Input, Result>();
    for (const input of batch.inputs) {
      const text = memory && inlineText(input.data);
      // Two stored cases may have one input and different answers.
      const key = text === undefined || input.answer ? input : hash('sha1', text, 'base64');
      const known = memory?.get(key);
      if (!byKey.has(key)) {
        byKey.set(key, { input, evaluation: known ?? NOT_RUN, isRepeat: known !== undefined });
      }
    }

    const examination = new Examination(batch, this.#jobs, budget, cancel);
    const results = [...byKey.values()];
    const screenPart = async (part: Result[]): Promise<void> => {
      const reasons = await this.#validate(part.map(({ input }) => input));
      for (const [index, result] of part.entries()) {
        const reason = reasons[index];
        if (reason !== undefined) result.evaluation = { kind: 'invalid', reason };
      }
      await examination.screen(part);
    };
    await Promise.all(partsOf(results.filter(({ isRepeat }) => !isRepeat)).map(screenPart));
    await examination.decide(results);

    const count = takeUntil(results, examination.isEnd).length + 1;
    for (const [key, { evaluation }] of [...byKey].slice(0, count)) {
      const isKept = typeof key === 'string' && evaluation.kind !== 'undecided';
      if (isKept && memory && memory.size < MOST_REMEMBERED) memory.set(key, evaluation);
    }
    return results.slice(0, count);
  }
}
