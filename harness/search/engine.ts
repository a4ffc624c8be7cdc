/** The one loop of every search: pick a source, evaluate its batch, and tell what came of it. */
import type { OnProgress } from '../model/progress.ts';
import { unlessAborted } from '../util/deadline.ts';
import { getOrAdd } from '../util/memoize.ts';
import { plural } from '../util/units.ts';
import { Budget } from './budget.ts';
import type { Evaluator } from './evaluate.ts';
import { type Finding, type Result, wasTried } from './evaluation.ts';
import { makeRoomFor } from './heap.ts';
import { VALID_SHARE } from './policy.ts';
import { Scheduler } from './scheduler.ts';
import type { Batches, Feedback, SearchEvent, Source, Turn } from './source.ts';
import type { Tally } from './tally.ts';

export interface SearchOptions {
  feedbacks?: readonly Feedback[];
  /** Ends the search and its processes at once. */
  cancel?: AbortSignal | undefined;
  /** With this, `untilFailure` goes on past a suspicion. */
  onSuspicion?: (finding: Finding) => void;
}

interface Progress {
  batches: Batches<'exhausted' | void>;
  lastResults: readonly Result[];
  /** How many tries in a row have given nothing new. */
  repeats: number;
}

const ENDED = { done: true, value: undefined } as const;

/** Runs the searches of one command, which share what has been tried, the tally and the progress line. */
export class Engine {
  readonly tally: Tally;
  readonly #evaluator: Evaluator;
  readonly #hasHelpers: boolean;
  readonly #onProgress: OnProgress | undefined;

  constructor(evaluator: Evaluator, tally: Tally, hasHelpers: boolean, onProgress?: OnProgress) {
    this.tally = tally;
    this.#evaluator = evaluator;
    this.#hasHelpers = hasHelpers;
    this.#onProgress = onProgress;
  }

  /** Goes on until the budget or the sources are used up. It is for the caller to stop at a failure. */
  async *search(
    sources: readonly Source[],
    budget: Budget,
    { feedbacks = [], cancel = new AbortController().signal }: SearchOptions = {},
  ): AsyncGenerator<SearchEvent> {
    const scheduler = new Scheduler(sources, budget, this.#hasHelpers);
    const turn: Turn = { count: 0, budget };
    const progressBySource = new Map<Source, Progress>();
    try {
      for (let next; !budget.isOver && !cancel.aborted && (next = scheduler.next());) {
        const { source } = next;
        const { generates, mostRepeats = Infinity } = source.activity;
        yield { kind: 'turn', source };
        turn.count = next.count;
        const start = budget.elapsedMs;
        const begin = (): Progress => ({ batches: source.batches(turn), lastResults: [], repeats: 0 });
        const progress = getOrAdd(progressBySource, source, begin);
        const isStale = progress.repeats > mostRepeats;
        const making = isStale ? Promise.resolve(ENDED) : progress.batches.next(progress.lastResults);
        // A generator of the user's may take long over one input.
        const step = await unlessAborted(making, budget.timeUp);
        if (!step) return;
        if (step.value === 'exhausted') return yield { kind: 'exhausted' };
        if (step.done) {
          scheduler.retire(source);
          yield { kind: 'ended', source };
          continue;
        }

        makeRoomFor(step.value.inputs);
        if (step.value.following) scheduler.passOver(source, step.value.following);
        const results = await this.#evaluator.evaluate(step.value, budget, cancel);
        const fresh = results.filter(({ isRepeat }) => !isRepeat);
        progress.lastResults = results;
        progress.repeats = fresh.length > 0 ? 0 : progress.repeats + Math.max(1, step.value.inputs.length);
        if (generates) budget.inputs += fresh.filter(wasTried).length;
        scheduler.charge(source, results, budget.elapsedMs - start);
        for (const feedback of feedbacks) for (const result of results) feedback(result, source);
        yield { kind: 'results', source, results };
      }
    } finally {
      // This also ends all that was being made for the search.
      budget.end();
    }
  }

  async untilFailure(
    sources: Source[],
    budget = new Budget({ ms: Infinity }),
    options?: SearchOptions,
  ): Promise<Finding | undefined> {
    const { tally } = this;
    for await (const event of this.search(sources, budget, options)) {
      tally.add(event);
      if (event.kind === 'turn') {
        const label = `${plural(tally.inputs, 'input')}: ${event.source.activity.label}`;
        this.#onProgress?.({ fraction: budget.spent, label });
      } else if (event.kind === 'results') {
        const last = event.results.at(-1)?.evaluation;
        const finding = last?.kind === 'failed' ? last.finding : undefined;
        if (finding?.suspicion && options?.onSuspicion) options.onSuspicion(finding);
        else if (finding) return finding;
      }
      if (tally.rejected > VALID_SHARE.enough && tally.isStarved) break;
    }
    return undefined;
  }
}
