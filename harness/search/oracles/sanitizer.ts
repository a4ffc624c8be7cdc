/** Runs C and C++ under the sanitizers. A variant's memory error is a failure, and all else that is found is a warning. */
import type { SanitizedRun } from '../../verdicts/judging/sanitized-run.ts';
import { type Contestant, type Evaluation, NOT_RUN, type Oracle } from '../evaluation.ts';
import type { Input } from '../input.ts';
import { SANITIZER } from '../policy.ts';

export type RunSanitized = (input: Input, timeMs: number, stop: AbortSignal) => Promise<SanitizedRun>;

/** Builds a contestant with the sanitizers, if its language has any. `gap` says what they cannot check. */
export type BuildSanitized = (
  contestant: Contestant,
) => Promise<{ run?: RunSanitized; gap?: string | undefined }>;

interface Build {
  contestant: Contestant;
  run: RunSanitized;
  /** What is found in a trusted reference is only a warning, so it gets less time. */
  isTrusted: boolean;
  runs: number;
  /** How many extreme inputs it has been too slow for. */
  dropped: number;
  /** The kinds of input that it has run to their end. */
  finished: Set<Input['kind']>;
  undefinedBehaviour?: string;
  /** Why some run checked nothing, though it was not too slow. */
  gap?: string;
}

const CLEAN: Evaluation = { kind: 'passed', answer: 'unchecked' };

function isDue({ isTrusted, runs, dropped, undefinedBehaviour }: Build, input: Input): boolean {
  if (isTrusted && (undefinedBehaviour || runs >= SANITIZER.mostReferenceRuns)) return false;
  return input.kind !== 'extreme' || dropped < (isTrusted ? 1 : SANITIZER.mostDropped);
}

export class Sanitizer {
  /** How many inputs some variant has run to their end. */
  inputs = 0;
  readonly #contestants: readonly Contestant[];
  readonly #trusted: Contestant | undefined;
  readonly #build: BuildSanitized;
  readonly #builds: Build[] = [];
  readonly #buildGaps: string[] = [];
  #building: Promise<unknown> | undefined;

  constructor(contestants: readonly Contestant[], trusted: Contestant | undefined, build: BuildSanitized) {
    this.#contestants = contestants;
    this.#trusted = trusted;
    this.#build = build;
  }

  /** Builds them once, and tells whether there is anything to run. */
  async prepare(): Promise<boolean> {
    await (this.#building ??= this.#buildAll());
    return this.#builds.length > 0;
  }

  async #buildAll(): Promise<void> {
    const all = await Promise.all(this.#contestants.map((contestant) => this.#build(contestant)));
    for (const [index, contestant] of this.#contestants.entries()) {
      const { run, gap } = all[index] ?? {};
      const isTrusted = contestant === this.#trusted;
      if (gap && !(run && isTrusted)) this.#buildGaps.push(gap);
      if (run) this.#builds.push({ contestant, run, isTrusted, runs: 0, dropped: 0, finished: new Set() });
    }
  }

  async #check(build: Build, input: Input, stop: AbortSignal): Promise<Evaluation | undefined> {
    const { contestant, isTrusted } = build;
    const { name } = contestant.solution;
    build.runs++;
    const run = await build.run(input, isTrusted ? SANITIZER.referenceRunMs : SANITIZER.runMs, stop);
    if (run.kind === 'memory error' && !isTrusted) {
      const finding = { contestant, input, judgement: run.judgement, expected: null, actual: '' };
      return { kind: 'failed', finding };
    }
    if (run.kind === 'stopped' && stop.aborted) return NOT_RUN;
    if (run.kind === 'stopped') build.dropped += Number(input.kind === 'extreme');
    if (run.kind === 'unchecked' && !isTrusted) {
      build.gap ??= `The sanitizer could not check ${name} on ${input.origin}: ${run.summary}`;
    }
    if (run.kind === 'stopped' || run.kind === 'unchecked') return undefined;

    build.finished.add(input.kind);
    if (run.kind !== 'clean') {
      const where = run.location ? ` at ${run.location.path}:${run.location.line}` : '';
      const who = isTrusted ? `The reference ${name}` : name;
      build.undefinedBehaviour ??= `${who} has undefined behaviour${where}, on ${input.origin}: ${run.summary}`;
    }
    return isTrusted ? undefined : CLEAN;
  }

  /** For all the builds, or for one contestant's. */
  oracle(only?: Contestant): Oracle {
    return {
      name: 'sanitizer',
      confirm: async (input, _doubt, { timeUp }) => {
        const builds = this.#builds.filter((build) =>
          only ? build.contestant === only : isDue(build, input),
        );
        const all = await Promise.all(builds.map((build) => this.#check(build, input, timeUp)));
        const failure = all.find((evaluation) => evaluation?.kind === 'failed');
        if (!only && (failure || all.includes(CLEAN))) this.inputs++;
        return failure ?? (all.includes(NOT_RUN) ? NOT_RUN : CLEAN);
      },
    };
  }

  /** What it has found that is no failure. */
  get findings(): string[] {
    return this.#builds.flatMap(({ undefinedBehaviour }) => undefinedBehaviour ?? []);
  }

  /** What it has left unchecked. `hadExtreme` says that there were extreme inputs to check. */
  gaps(hadExtreme: boolean): string[] {
    const gapOf = ({ contestant, gap, dropped, finished }: Build): string | never[] => {
      const { name } = contestant.solution;
      if (gap) return gap;
      if (hadExtreme ? finished.has('extreme') : finished.size > 0) return [];
      return dropped > 0
        ? `${name} is too slow under the sanitizer to be checked at full size.`
        : `Time ran out before the sanitizer had checked ${name}${finished.size > 0 ? ' at full size' : ''}.`;
    };
    return [...this.#builds.filter(({ isTrusted }) => !isTrusted).flatMap(gapOf), ...this.#buildGaps];
  }
}
