import type { OnProgress } from '../model/progress.ts';
import { plural } from '../util/units.ts';
import type { Budget } from './budget.ts';
import { type Feedback, search, type SearchEvent } from './engine.ts';
import type { Evaluator } from './evaluate.ts';
import type { Finding } from './evaluation.ts';
import { VALID_SHARE } from './policy.ts';
import type { Source } from './source.ts';
import { Tally } from './tally.ts';

/** A failure, and the source whose input showed it. */
export interface Failure {
  finding: Finding;
  source: Source;
}

export interface SearchOptions {
  feedbacks?: readonly Feedback[];
  cancel?: AbortSignal | undefined;
}

/** Runs the searches of one command, which share what has been tried, the tally and the progress line. */
export class Searcher {
  readonly tally = new Tally();
  readonly #evaluator: Evaluator;
  readonly #contestants: number;
  readonly #onProgress: OnProgress | undefined;

  constructor(evaluator: Evaluator, contestants: number, onProgress?: OnProgress) {
    this.#evaluator = evaluator;
    this.#contestants = contestants;
    this.#onProgress = onProgress;
  }

  /** The budget ends with the search, and so does all that was being made for it. */
  async *events(
    sources: readonly Source[],
    budget: Budget,
    options: SearchOptions = {},
  ): AsyncGenerator<SearchEvent> {
    const { feedbacks = [], cancel = new AbortController().signal } = options;
    try {
      yield* search({
        sources,
        feedbacks,
        budget,
        cancel,
        evaluator: this.#evaluator,
        contestants: this.#contestants,
      });
    } finally {
      budget.end();
    }
  }

  async untilFailure(
    sources: readonly Source[],
    budget: Budget,
    options?: SearchOptions,
  ): Promise<Failure | undefined> {
    const { tally } = this;
    for await (const event of this.events(sources, budget, options)) {
      tally.add(event);
      if (event.kind === 'turn') {
        const label = `${plural(tally.inputs, 'input')}: ${event.source.activity.label}`;
        this.#onProgress?.({ fraction: budget.spent, label });
      }
      const last = event.kind === 'results' ? event.results.at(-1)?.evaluation : undefined;
      if (event.kind === 'results' && last?.kind === 'failed') {
        return { finding: last.finding, source: event.source };
      }
      if (tally.rejected > VALID_SHARE.enough && tally.isStarved) break;
    }
    return undefined;
  }
}
