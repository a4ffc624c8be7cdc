import fs from 'node:fs';
import path from 'node:path';
import { bytesOf } from '../compare/bytes.ts';
import { findTestlib, TESTLIB_CURE, usesTestlib } from '../languages/testlib.ts';
import { type Build, type BuildFailure, isFailure } from '../languages/toolchain.ts';
import type { Data, Helper, Problem, TestCase, Variant } from '../model/problem.ts';
import type { Detail, Judgement } from '../model/run-result.ts';
import { UserError } from '../util/errors.ts';
import { memoize } from '../util/memoize.ts';
import { MB } from '../util/units.ts';
import { cleanFile } from '../workspace/clean-file.ts';
import { languageFor } from '../workspace/variants.ts';
import { type Attempt, attempt, type AttemptOptions, discard, OUTPUT_BYTES } from './attempt.ts';
import type { Ruling, Submission } from './checker.ts';
import { chooseChecker } from './choose-checker.ts';
import { type Contestant, contestantOf, limitsFor } from './contestant.ts';
import { type Failure, failureOf } from './failure.ts';
import { HookRunner } from './hook-runner.ts';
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
  /** Gets the file of the output, just before it is removed. */
  onOutput?: (file: string) => void;
  /** Whether a result with this verdict is worth its detail. */
  wantsDetail?: (failure: Failure) => boolean;
}

export const UNMEASURED = { wallMs: null, cpuMs: null, memoryKb: null };

/** Applies one problem's rules. Every command gets its verdicts here. */
export class Referee {
  readonly session: Session;
  readonly problem: Problem;
  readonly hooks: HookRunner;
  #chosen: ReturnType<typeof chooseChecker> | undefined;

  constructor(session: Session, problem: Problem) {
    this.session = session;
    this.problem = problem;
    this.hooks = new HookRunner(session, problem.hooks);
  }

  async enter(variant: Variant): Promise<Contestant | BuildFailure> {
    const build = await this.build(variant.path);
    return isFailure(build) ? build : contestantOf(build, limitsFor(this.problem, build.language));
  }

  /** Builds a solution, or a program of the problem's own. */
  readonly build = memoize(async (file: string): Promise<Build> => {
    const { toolchain, workspace } = this.session;
    const folders = usesTestlib(file) ? [findTestlib(path.dirname(file)) ?? ''] : [];
    if (folders[0] === '') return { verdict: 'JE', message: TESTLIB_CURE };
    return toolchain.build(file, languageFor(workspace, file, this.problem), folders);
  });

  /** Whether an output can be judged only against an answer. */
  async needsAnswers(): Promise<boolean> {
    return !this.problem.interactor && !(await this.hooks.has('check'));
  }

  get #checking(): ReturnType<typeof chooseChecker> {
    return (this.#chosen ??= chooseChecker(this));
  }

  async check(submission: Submission): Promise<Ruling> {
    return (await this.#checking).checker(submission);
  }

  async open({ input, output }: Pick<TestCase, 'input' | 'output'>, asksReference = true): Promise<Trial> {
    const { scratch } = this.session.executor;
    const made: string[] = [];
    const keep = (file: string): string => (made.push(file), file);
    const clean = (file: string): string => cleanFile(file, () => keep(scratch.path()));
    const trial: Trial = {
      input: 'text' in input ? keep(scratch.file(input.text)) : clean(input.file),
      expected: output && 'file' in output ? { file: clean(output.file) } : output,
      close: () => made.splice(0).forEach((file) => fs.unlinkSync(file)),
    };
    const { reference, interactor } = this.problem;
    if (output || !reference || interactor || !asksReference) return trial;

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
    if (this.problem.interactor) {
      return this.#judgeInteraction(this.problem.interactor, contestant, trial, options);
    }
    // The judge allows twice the answer. 1 MB on top lets a debug print show as a diff.
    const hasOneAnswer = !(await this.#checking).isCustom && this.problem.comparison.mismatch !== 'OK';
    const outputBytes = expected && hasOneAnswer ? 2 * bytesOf(expected).size + MB : OUTPUT_BYTES;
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

  async #judgeInteraction(
    interactor: Helper,
    contestant: Contestant,
    trial: Trial,
    options: JudgeOptions,
  ): Promise<Judgement> {
    const { interact } = await import('./interact.ts');
    try {
      const { run, outcome, explain } = await interact(this, interactor, contestant, trial);
      return await this.#conclude(run, contestant, outcome, options, explain);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { verdict: 'JE', reason: null, ...UNMEASURED, detail: { message: error.message } };
    }
  }

  async #conclude(
    run: Attempt,
    { program }: Contestant,
    outcome: Failure,
    { wantsDetail = () => true, onOutput }: JudgeOptions,
    explain?: () => Promise<Detail> | Detail,
  ): Promise<Judgement> {
    const { wallMs, cpuMs, memoryKb, stderrBytes } = run.facts;
    const judgement: Judgement = { ...outcome, wallMs, cpuMs, memoryKb };
    const hasNews = outcome.verdict !== 'AC' || stderrBytes > 0;
    if (hasNews && wantsDetail(outcome)) {
      const { explainRun } = await import('./explain.ts');
      judgement.detail = { ...explainRun(run, program, outcome), ...(await explain?.()) };
    }
    onOutput?.(run.request.stdout);
    discard(run, this.session.executor.scratch);
    return judgement;
  }
}
