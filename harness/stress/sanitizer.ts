import { attempt, discard } from '../execution/attempt.ts';
import { buildChecked } from '../execution/debug-solution.ts';
import { lastWords } from '../execution/exit.ts';
import type { Trial } from '../inputs/trial.ts';
import { UNMEASURED } from '../judge/judgement.ts';
import { sanitizerFindings } from '../languages/c-sanitizers.ts';
import { isFailure } from '../languages/compile.ts';
import { traceToSource } from '../languages/source-trace.ts';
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

const HINT =
  'The address sanitizer found this memory error. The judge might let it pass, or might not. --no-sanitize turns the check off.';

interface Notes {
  /** How many more extreme inputs it may fail to finish. */
  chances: number;
  hasFinishedExtreme: boolean;
  warning?: string;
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
    const { session, problem } = this.#context;
    const builds = subjects.map(async (plain): Promise<Subject[]> => {
      const { language } = plain.solution;
      const checked = problem.interactor ? undefined : language.sanitize?.(language);
      if (!checked) return [];
      const solution = await buildChecked(session, problem, plain.solution, checked);
      if (!isFailure(solution)) return [{ solution, runner: noRunner('it is sanitized'), plain }];
      this.#unbuilt.push(plain.solution.name);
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

    const { executor } = this.#context.session;
    const { solution } = subject;
    const limits = { ...solution.limits, timeMs: isTrusted ? RUN_MS / 3 : RUN_MS };
    const run = await attempt(executor, { ...solution, limits }, input, {
      recheck: () => false,
      launch: (request, launch) => launch(request, signal),
    });
    const { memoryError, other } = sanitizerFindings(lastWords(run));
    discard(run, executor.scratch);

    const { stopped, wallMs } = run.facts;
    if (trial.isExtreme && (stopped || (isTrusted && wallMs > RUN_MS / 30))) {
      notes.chances -= isTrusted ? MOST_DROPPED : 1;
    }
    if (!stopped && !isTrusted) {
      notes.hasFinishedExtreme ||= trial.isExtreme === true;
      if (!this.#finished.has(trial)) this.inputs++;
      this.#finished.add(trial);
    }
    const found = memoryError ?? other;
    if (!found) return undefined;
    const { location } = traceToSource(found.report, solution.program);
    if (memoryError && !isTrusted) {
      const detail = { message: memoryError.summary, location, hint: HINT };
      return { verdict: 'RE', reason: memoryError.reason, ...UNMEASURED, detail };
    }
    const who = `${isTrusted ? 'The reference ' : ''}${solution.name}`;
    const where = location ? ` at ${location.path}:${location.line}` : '';
    notes.warning ??= `${who} has undefined behaviour${where}, on ${trial.origin}: ${found.summary}`;
    return undefined;
  }

  get warnings(): string[] {
    const notes = [...this.#notes];
    const tooSlow = notes.filter(
      ([{ plain }, { chances, hasFinishedExtreme }]) =>
        plain !== this.#reference && chances < MOST_DROPPED && !hasFinishedExtreme,
    );
    return [
      ...notes.flatMap(([, { warning }]) => warning ?? []),
      ...tooSlow.map(
        ([{ solution }]) => `${solution.name} is too slow under the sanitizer to be checked at full size.`,
      ),
      ...this.#unbuilt.map(
        (name) =>
          `${name} does not build with the sanitizer here, so its memory errors may go unseen. --no-sanitize skips it.`,
      ),
    ];
  }
}
