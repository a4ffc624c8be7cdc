import pMap from 'p-map';
import { type BuildFailure, isFailure } from '../languages/toolchain.ts';
import type { TestCase, Variant } from '../model/problem.ts';
import type {
  CasePreview,
  CaseResult,
  Judgement,
  ProblemResult,
  SolutionResult,
} from '../model/run-result.ts';
import { decidingCase, isExpected, isPass, type Verdict } from '../model/verdict.ts';
import { displayPath } from '../util/paths.ts';
import { languageFor, lookUpVariant } from '../workspace/variants.ts';
import { type Contestant, limitsFor } from './contestant.ts';
import { previewsOf } from './preview.ts';
import type { Recall, Recollection } from './recall.ts';
import { type Referee, type Trial, UNMEASURED } from './referee.ts';

/** Only this many of a variant's cases with each verdict keep their detail, so that memory stays flat. */
const DETAILS_PER_VERDICT = { usual: 200, thorough: 2000 };

export interface MatrixOptions {
  /** Keeps more details, and a preview of every case, for a report that can show them. */
  thorough?: boolean | undefined;
  recall?: Recall | undefined;
  onCase?: ((variant: Variant, result: CaseResult) => void) | undefined;
}

/** One variant's row of the matrix. */
class Row {
  readonly variant: Variant;
  readonly #referee: Referee;
  readonly #entry: Contestant | BuildFailure;
  readonly #cases: CaseResult[] = [];
  readonly #details = new Map<Verdict, number>();
  readonly #mostDetails: number;
  #firstFailure = Infinity;

  constructor(referee: Referee, variant: Variant, entry: Contestant | BuildFailure, thorough: boolean) {
    this.#mostDetails = DETAILS_PER_VERDICT[thorough ? 'thorough' : 'usual'];
    this.#referee = referee;
    this.variant = variant;
    this.#entry = entry;
  }

  /** `open` lays the case out, which a recalled result does without. */
  async judge(
    index: number,
    testCase: TestCase,
    open: () => Promise<Trial>,
    memory?: Recollection,
  ): Promise<CaseResult> {
    const [entry, { name }] = [this.#entry, testCase];
    if (isFailure(entry)) {
      return (this.#cases[index] = { name, verdict: entry.verdict, reason: null, ...UNMEASURED });
    }
    const run = async (): Promise<Judgement> =>
      this.#referee.judge(entry, await open(), {
        wantsDetail: ({ verdict }) => this.#countDetail(verdict),
        // A later case cannot change the verdict, so it is not worth holding up the other jobs for.
        recheck: () => index < this.#firstFailure,
      });
    const judgement = await (memory?.judged(entry, testCase, run) ?? run());
    if (!isPass(judgement.verdict)) this.#firstFailure = Math.min(this.#firstFailure, index);
    return (this.#cases[index] = { name, ...judgement });
  }

  #countDetail(verdict: Verdict): boolean {
    const count = this.#details.get(verdict) ?? 0;
    this.#details.set(verdict, count + 1);
    return count < this.#mostDetails;
  }

  async finish(): Promise<SolutionResult> {
    const { problem, session } = this.#referee;
    const { name, path } = this.variant;
    const language = languageFor(session.workspace, path, problem);
    const deciding = decidingCase(this.#cases);
    const verdict = deciding?.verdict ?? 'JE';
    const expected = lookUpVariant(problem.expect, path) ?? ['AC'];
    const ok = isExpected(verdict, expected);
    if (!ok && deciding?.verdict === 'RE') await this.#locateCrash(deciding);
    return {
      name,
      path: displayPath(path),
      language: language.id,
      limits: limitsFor(problem, language),
      verdict,
      expected,
      ok,
      message: isFailure(this.#entry) ? this.#entry.message : undefined,
      cases: this.#cases,
    };
  }

  async #locateCrash(result: CaseResult): Promise<void> {
    const testCase = this.#referee.problem.cases[this.#cases.indexOf(result)];
    if (!testCase || !result.detail || result.detail.location || isFailure(this.#entry)) return;
    const { locateCrash } = await import('./locate-crash.ts');
    const trial = await this.#referee.open(testCase);
    result.detail.location = await locateCrash(this.#referee.session, this.#entry, trial.input);
    trial.close();
  }
}

/** The cases that decide a failure come first, and get pictures. A thorough report draws all the others too. */
function previewCases(
  referee: Referee,
  solutions: readonly SolutionResult[],
  thorough: boolean,
): Promise<CasePreview[]> {
  const { cases } = referee.problem;
  const deciding = solutions.flatMap((solution) => {
    const result = decidingCase(solution.cases);
    return result?.detail && !isPass(result.verdict) ? (cases[solution.cases.indexOf(result)] ?? []) : [];
  });
  const detailed = cases.filter((_, index) => solutions.some((solution) => solution.cases[index]?.detail));
  return thorough
    ? previewsOf(referee, [...deciding, ...detailed, ...cases])
    : previewsOf(referee, deciding, detailed);
}

/** Judges every variant on every case of the referee's problem. */
export async function judgeMatrix(
  referee: Referee,
  variants: readonly Variant[],
  { onCase, recall, thorough = false }: MatrixOptions = {},
): Promise<ProblemResult> {
  const { id, title = null, limits, cases } = referee.problem;
  const rows = await Promise.all(
    variants.map(async (variant) => new Row(referee, variant, await referee.enter(variant), thorough)),
  );
  const memory = await recall?.of(referee);
  const judgeCase = async ([index, testCase]: [number, TestCase]): Promise<void> => {
    let trial: Promise<Trial> | undefined;
    const open = (): Promise<Trial> => (trial ??= referee.open(testCase));
    const judgeRow = async (row: Row): Promise<void> => {
      const result = await row.judge(index, testCase, open, memory);
      onCase?.(row.variant, result);
    };
    await Promise.all(rows.map(judgeRow));
    (await trial)?.close();
  };
  // Twice the jobs, so that the next case is laid out while the last one runs.
  await pMap(memory?.order(cases) ?? cases.entries(), judgeCase, {
    concurrency: 2 * referee.session.executor.jobs,
  });

  const solutions = await Promise.all(rows.map((row) => row.finish()));
  return {
    id,
    title,
    limits,
    solutions,
    previews: await previewCases(referee, solutions, thorough),
  };
}
