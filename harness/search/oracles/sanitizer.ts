/**
 * Runs C, C++ and Rust with checks. A variant's memory error is a failure. Other undefined behaviour is a suspicion, or only a
 * warning if the answer was right all the same, since hashes overflow on purpose.
 */
import type { SanitizedRun } from '../../verdicts/sanitized-run.ts';
import type { SourceLine } from '../../model/run-result.ts';
import { type Contestant, type Evaluation, type Finding, NOT_RUN, type Oracle } from '../evaluation.ts';
import type { Input } from '../input.ts';
import { ACTIVITIES, SANITIZER } from '../policy.ts';
import { type SecondLook, sparsely } from '../sources/second-look.ts';
import type { Suspicions } from '../suspicions.ts';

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
  undefinedBehaviour?: { warning: string; place: string };
  /** Why some run checked nothing, though it was not too slow. */
  gap?: string;
}

const CLEAN: Evaluation = { kind: 'passed', answer: 'unchecked' };

const placeOf = (location: SourceLine | undefined): string =>
  location ? ` at ${location.path}:${location.line}` : '';

function isDue({ isTrusted, runs, dropped, undefinedBehaviour }: Build, input: Input): boolean {
  if (isTrusted && (undefinedBehaviour || runs >= SANITIZER.mostReferenceRuns)) return false;
  return input.kind !== 'extreme' || dropped < (isTrusted ? 1 : SANITIZER.mostDropped);
}

export class Sanitizer implements SecondLook {
  readonly activity = ACTIVITIES.sanitizer;
  readonly picks = sparsely;
  /** How many inputs some variant has run to their end. */
  inputs = 0;
  readonly #contestants: readonly Contestant[];
  readonly #trusted: Contestant | undefined;
  readonly #build: BuildSanitized;
  readonly #suspicions: Suspicions;
  readonly #builds: Build[] = [];
  readonly #buildGaps: string[] = [];
  #building: Promise<unknown> | undefined;

  constructor(
    contestants: readonly Contestant[],
    trusted: Contestant | undefined,
    build: BuildSanitized,
    suspicions: Suspicions,
  ) {
    this.#suspicions = suspicions;
    this.#contestants = contestants;
    this.#trusted = trusted;
    this.#build = build;
  }

  /** Builds them once. */
  readonly prepare = async (): Promise<Oracle | undefined> => {
    await (this.#building ??= this.#buildAll());
    return this.#builds.length > 0 ? this.#oracle : undefined;
  };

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
    if (run.kind === 'stopped' && stop.aborted) return NOT_RUN;
    if (run.kind === 'stopped') build.dropped += Number(input.kind === 'extreme');
    if (run.kind === 'unchecked' && !isTrusted) {
      build.gap ??= `The sanitizer could not check ${name} on ${input.origin}: ${run.summary}`;
    }
    if (run.kind === 'stopped' || run.kind === 'unchecked') return undefined;

    build.finished.add(input.kind);
    if (run.kind === 'clean') return isTrusted ? undefined : CLEAN;
    const suspicion = run.kind === 'memory error' ? undefined : run.kind;
    if (isTrusted || (suspicion && input.isVouchedFor)) {
      const { message, location } = run.judgement.detail ?? {};
      const [who, place] = [isTrusted ? `The reference ${name}` : name, placeOf(location)];
      const warning = `${who} has undefined behaviour${place}, on ${input.origin}: ${message}`;
      build.undefinedBehaviour ??= { warning, place };
      return isTrusted ? undefined : CLEAN;
    }
    const oracle: Oracle = {
      name: `sanitizer of ${contestant.solution.path}`,
      confirm: async (smaller, _doubt, { timeUp }) => (await this.#check(build, smaller, timeUp)) ?? CLEAN,
    };
    const finding = { contestant, input, judgement: run.judgement, expected: null, actual: '' };
    return { kind: 'failed', finding: { ...finding, suspicion, oracle } };
  }

  readonly #oracle: Oracle = {
    name: 'sanitizer',
    confirm: async (input, _doubt, { timeUp }) => {
      const builds = this.#builds.filter((build) => isDue(build, input));
      const all = await Promise.all(builds.map((build) => this.#check(build, input, timeUp)));
      const findings = all.flatMap((evaluation) => (evaluation?.kind === 'failed' ? evaluation.finding : []));
      if (findings.length > 0 || all.includes(CLEAN)) this.inputs++;
      const finding =
        findings.find(({ suspicion }) => !suspicion) ??
        findings.find(({ contestant, suspicion }) => !this.#suspicions.has(contestant, suspicion));
      return finding ? { kind: 'failed', finding } : all.includes(NOT_RUN) ? NOT_RUN : CLEAN;
    },
  };

  /** The memory error behind a plain crash, if there is one. */
  async memoryErrorBehind({ contestant, input }: Finding, stop: AbortSignal): Promise<Finding | undefined> {
    if (contestant === this.#trusted) return undefined;
    await this.prepare();
    const build = this.#builds.find((one) => one.contestant === contestant);
    const evaluation = build && (await this.#check(build, input, stop));
    return evaluation?.kind === 'failed' && !evaluation.finding.suspicion ? evaluation.finding : undefined;
  }

  /** What it has found that is neither a failure nor a suspicion. */
  get warnings(): string[] {
    return this.#builds.flatMap(({ undefinedBehaviour }) => undefinedBehaviour?.warning ?? []);
  }

  /** Whether the same line has misbehaved on another input, with a right answer. */
  excuses({ contestant, judgement, suspicion }: Finding): boolean {
    const { undefinedBehaviour } = this.#builds.find((build) => build.contestant === contestant) ?? {};
    const isOurs = suspicion === 'overflow' || suspicion === 'undefined-behaviour';
    return isOurs && undefinedBehaviour?.place === placeOf(judgement.detail?.location);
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
