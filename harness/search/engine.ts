/** The one loop of every search: pick a source, evaluate its batch, and tell what came of it. */
import { getOrAdd } from '../util/memoize.ts';
import type { Budget } from './budget.ts';
import type { Evaluator } from './evaluate.ts';
import type { Result } from './evaluation.ts';
import { Scheduler } from './scheduler.ts';
import type { Batches, Source, Turn } from './source.ts';

/** Learns from each result, in order. */
export type Feedback = (result: Result, source: Source) => void;

export interface SearchPlan {
  sources: readonly Source[];
  feedbacks?: readonly Feedback[];
  evaluator: Evaluator;
  budget: Budget;
  /** How many programs each input runs on. */
  contestants: number;
  /** Ends the search and its processes at once. */
  cancel: AbortSignal;
}

export type SearchEvent =
  | { kind: 'turn'; source: Source }
  | { kind: 'results'; source: Source; results: readonly Result[] }
  | { kind: 'ended'; source: Source }
  | { kind: 'exhausted' };

interface Progress {
  batches: Batches<'exhausted' | void>;
  lastResults: readonly Result[];
  /** How many tries in a row have given nothing new. */
  repeats: number;
}

export function wasTried({ evaluation }: Result): boolean {
  return evaluation.kind === 'passed' || evaluation.kind === 'failed';
}

/** Goes on until the budget or the sources are used up. It is for the caller to stop at a failure. */
export async function* search(plan: SearchPlan): AsyncGenerator<SearchEvent> {
  const { feedbacks = [], evaluator, budget, cancel } = plan;
  const scheduler = new Scheduler(plan.sources, budget, plan.contestants);
  const turn: Turn = { count: 0, budget };
  const progressBySource = new Map<Source, Progress>();

  for (let next; !budget.isOver && !cancel.aborted && (next = scheduler.next());) {
    const { source } = next;
    const { generates, mostRepeats = Infinity } = source.activity;
    yield { kind: 'turn', source };
    turn.count = next.count;
    const start = budget.elapsedMs;
    const progress = getOrAdd(progressBySource, source, () => ({
      batches: source.batches(turn),
      lastResults: [],
      repeats: 0,
    }));
    const step =
      progress.repeats > mostRepeats ? undefined : await progress.batches.next(progress.lastResults);
    if (step?.value === 'exhausted') return yield { kind: 'exhausted' };
    if (!step || step.done) {
      scheduler.retire(source);
      yield { kind: 'ended', source };
      continue;
    }

    const results = await evaluator.evaluate(step.value, budget, cancel);
    const fresh = results.filter(({ isRepeat }) => !isRepeat);
    progress.lastResults = results;
    progress.repeats = fresh.length > 0 ? 0 : progress.repeats + Math.max(1, step.value.inputs.length);
    if (generates) budget.inputs += fresh.filter(wasTried).length;
    scheduler.charge(source, results, budget.elapsedMs - start);
    for (const feedback of feedbacks) for (const result of results) feedback(result, source);
    yield { kind: 'results', source, results };
  }
}
