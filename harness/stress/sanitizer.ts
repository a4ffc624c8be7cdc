import type { Trial } from '../inputs/trial.ts';
import { buildSanitized, runSanitized } from '../judge/sanitized-run.ts';
import type { Judgement } from '../model/run-result.ts';
import type { ProblemContext } from '../problem/context.ts';
import { noRunner } from '../runner/runners.ts';
import { getOrAdd } from '../util/memoize.ts';
import type { Subject } from './subject.ts';

/** A sanitized run is there to find errors and not to be timed, so one that is slow is dropped. */
const RUN_MS = 3000;
/** How many extreme inputs may end so before a build gets no more of them. The reference gets one in all. */
const MOST_DROPPED = 2;

/** What is found in the reference is only a warning, so it gets no more runs than this. */
const MOST_REFERENCE_RUNS = 40;

interface Notes {
  /** How many more extreme inputs it may fail to finish. */
  chances: number;
  hasFinishedExtreme: boolean;
  warning?: string;
  /** Why some run checked nothing, though it was not too slow. */
  gap?: string;
}

/** Runs C and C++ under the sanitizers, beside their plain builds. */
export class Sanitizer {
  readonly #context: ProblemContext;
  /** Set if it is trusted, and not under test. */
  readonly #reference: Subject | undefined;
  readonly #notes = new Map<Subject, Notes>();
  readonly #unbuilt: string[] = [];
  /** The inputs that some sanitized build has run to their end. */
  readonly #finished = new WeakSet<Trial>();
  #referenceRuns = 0;
  inputs = 0;

  constructor(context: ProblemContext, reference: Subject | undefined) {
    this.#context = context;
    this.#reference = reference;
  }

  /** The sanitized builds of those subjects that can have one. */
  async build(subjects: readonly Subject[]): Promise<Subject[]> {
    const builds = subjects.map(async (plain): Promise<Subject[]> => {
      const solution = await buildSanitized(this.#context, plain.solution);
      if (typeof solution === 'object') return [{ solution, runner: noRunner('it is sanitized'), plain }];
      if (solution !== undefined) this.#unbuilt.push(solution);
      return [];
    });
    return (await Promise.all(builds)).flat();
  }

  /** A variant's memory error on an input. Anything else that is found becomes a warning. */
  async check(
    subject: Subject,
    trial: Trial,
    input: string,
    signal?: AbortSignal,
  ): Promise<Judgement | undefined> {
    const isTrusted = subject.plain === this.#reference;
    const notes = getOrAdd(this.#notes, subject, (): Notes => ({
      chances: MOST_DROPPED,
      hasFinishedExtreme: false,
    }));
    if (trial.isExtreme && notes.chances <= 0) return undefined;
    if (isTrusted && (notes.warning || ++this.#referenceRuns > MOST_REFERENCE_RUNS)) return undefined;

    const { solution } = subject;
    const timeMs = isTrusted ? RUN_MS / 3 : RUN_MS;
    const prepared = { input, expected: trial.output };
    const run = await runSanitized(this.#context, solution, prepared, { timeMs, signal });

    const wasStopped = run.kind === 'stopped';
    if (trial.isExtreme && (wasStopped || (isTrusted && run.wallMs > RUN_MS / 30))) {
      notes.chances -= isTrusted ? MOST_DROPPED : 1;
    }
    if (run.kind === 'unchecked' && !isTrusted) {
      notes.gap ??= `The sanitizer could not check ${solution.name} on ${trial.origin}: ${run.summary}`;
    } else if (!wasStopped && !isTrusted) {
      notes.hasFinishedExtreme ||= trial.isExtreme === true;
      if (!this.#finished.has(trial)) this.inputs++;
      this.#finished.add(trial);
    }
    if (run.kind !== 'memory error' && run.kind !== 'undefined behaviour') return undefined;
    if (run.kind === 'memory error' && !isTrusted) return run.judgement;
    const who = `${isTrusted ? 'The reference ' : ''}${solution.name}`;
    const where = run.location ? ` at ${run.location.path}:${run.location.line}` : '';
    notes.warning ??= `${who} has undefined behaviour${where}, on ${trial.origin}: ${run.summary}`;
    return undefined;
  }

  get warnings(): string[] {
    const notes = [...this.#notes];
    const tooSlow = notes.filter(
      ([{ plain }, { chances, hasFinishedExtreme }]) =>
        plain !== this.#reference && chances < MOST_DROPPED && !hasFinishedExtreme,
    );
    return [
      ...notes.flatMap(([, { warning, gap }]) => [warning ?? [], gap ?? []].flat()),
      ...tooSlow.map(
        ([{ solution }]) => `${solution.name} is too slow under the sanitizer to be checked at full size.`,
      ),
      ...this.#unbuilt,
    ];
  }
}
