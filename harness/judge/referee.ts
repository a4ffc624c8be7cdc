import fs from 'node:fs';
import { bytesOf } from '../compare/bytes.ts';
import { type BuildFailure, isFailure } from '../languages/toolchain.ts';
import { memoize } from '../model/memoize.ts';
import type { Data, Problem, TestCase, Variant } from '../model/problem.ts';
import type { Detail, Judgement } from '../model/run-result.ts';
import { MB } from '../model/units.ts';
import { cleanFile } from '../workspace/clean-file.ts';
import { languageFor } from '../workspace/variants.ts';
import { type Attempt, attempt, type AttemptOptions, discard, OUTPUT_BYTES } from './attempt.ts';
import { type Checker, comparisonChecker } from './checker.ts';
import { type Contestant, contestantOf, limitsFor } from './contestant.ts';
import { type Failure, failureOf } from './failure.ts';
import type { Session } from './session.ts';

/** A case laid out for running: its input as a clean file, and its answer. */
export interface Trial {
  input: string;
  expected: Data | undefined;
  /** Set when the reference was to give the answer and failed. */
  referenceFailure?: Judgement;
  /** Removes the files that were made for it. */
  close(): void;
}

export interface JudgeOptions extends Pick<AttemptOptions, 'recheck'> {
  /** Whether a result with this verdict is worth its detail. */
  wantsDetail?: (failure: Failure) => boolean;
}

export const UNMEASURED = { wallMs: null, cpuMs: null, memoryKb: null };

/** Applies one problem's rules. Every command gets its verdicts here. */
export class Referee {
  readonly session: Session;
  readonly problem: Problem;
  readonly check: Checker;

  constructor(session: Session, problem: Problem) {
    this.session = session;
    this.problem = problem;
    this.check = comparisonChecker(problem.comparison);
  }

  async enter(variant: Variant): Promise<Contestant | BuildFailure> {
    const build = await this.#build(variant.path);
    return isFailure(build) ? build : contestantOf(build, limitsFor(this.problem, build.language));
  }

  readonly #build = memoize((file: string) =>
    this.session.toolchain.build(file, languageFor(this.session.workspace, file, this.problem)),
  );

  async open({ input, output }: Pick<TestCase, 'input' | 'output'>): Promise<Trial> {
    const { scratch } = this.session.executor;
    const made: string[] = [];
    const keep = (file: string): string => (made.push(file), file);
    const clean = (file: string): string => cleanFile(file, () => keep(scratch.path()));
    const trial: Trial = {
      input: 'text' in input ? keep(scratch.file(input.text)) : clean(input.file),
      expected: output && 'file' in output ? { file: clean(output.file) } : output,
      close: () => made.splice(0).forEach((file) => fs.unlinkSync(file)),
    };
    const { reference } = this.problem;
    if (output || !reference) return trial;

    const answer = await this.#answer(reference, trial.input);
    return typeof answer === 'string'
      ? { ...trial, expected: { file: keep(answer) } }
      : { ...trial, referenceFailure: answer };
  }

  /** The file that holds the reference's output, or how the reference failed. */
  async #answer(reference: Variant, input: string): Promise<string | Judgement> {
    const contestant = await this.enter(reference);
    if (isFailure(contestant)) {
      return {
        verdict: contestant.verdict,
        reason: null,
        ...UNMEASURED,
        detail: { message: contestant.message },
      };
    }
    const run = await attempt(this.session.executor, contestant, input);
    const failure = failureOf(run, contestant);
    if (failure) return this.#conclude(run, contestant, failure, {});
    fs.unlinkSync(run.request.stderr);
    return run.request.stdout;
  }

  async judge(contestant: Contestant, trial: Trial, options: JudgeOptions = {}): Promise<Judgement> {
    const { input, expected, referenceFailure } = trial;
    if (referenceFailure) {
      const reason = `the reference ${this.problem.reference?.name} got ${referenceFailure.verdict}`;
      return { verdict: 'JE', reason, ...UNMEASURED, detail: referenceFailure.detail };
    }
    // The judge allows twice the answer. 1 MB on top lets a debug print show as a diff.
    const outputBytes = expected ? 2 * bytesOf(expected).size + MB : OUTPUT_BYTES;
    const run = await attempt(this.session.executor, contestant, input, { ...options, outputBytes });
    const failure = failureOf(run, contestant);
    if (failure) return this.#conclude(run, contestant, failure, options);

    const { verdict, explain } = await this.check({
      input: { file: input },
      expected,
      actual: { file: run.request.stdout },
    });
    return this.#conclude(run, contestant, { verdict, reason: null }, options, explain);
  }

  async #conclude(
    run: Attempt,
    { program }: Contestant,
    outcome: Failure,
    { wantsDetail = () => true }: JudgeOptions,
    explain?: () => Promise<Detail> | Detail,
  ): Promise<Judgement> {
    const { wallMs, cpuMs, memoryKb, stderrBytes } = run.facts;
    const judgement: Judgement = { ...outcome, wallMs, cpuMs, memoryKb };
    const hasNews = outcome.verdict !== 'AC' || stderrBytes > 0;
    if (hasNews && wantsDetail(outcome)) {
      const { explainRun } = await import('./explain.ts');
      judgement.detail = { ...explainRun(run, program, outcome), ...(await explain?.()) };
    }
    discard(run, this.session.executor.scratch);
    return judgement;
  }
}
