import fs from 'node:fs';
import { buildSource, type BuiltSolution } from '../execution/solution.ts';
import { fingerprint } from '../languages/build-cache.ts';
import { isFailure } from '../languages/toolchain.ts';
import type { Data, TestCase, Variant } from '../model/problem.ts';
import type { Judgement } from '../model/run-result.ts';
import { isPass } from '../model/verdict.ts';
import type { ProblemContext } from '../problem/context.ts';
import { hash } from '../process/cache.ts';

function stampOf(data: Data | undefined): unknown {
  if (!data || 'text' in data) return data;
  const { size, ctimeMs } = fs.statSync(data.file);
  return [data.file, size, ctimeMs];
}

/** The part of the cache that is one problem's. */
export interface ProblemCache {
  /** Cases that failed last time come first. */
  order(cases: readonly TestCase[]): [number, TestCase][];
  /** The last result, if nothing that it depends on has changed. */
  find(solution: BuiltSolution, testCase: TestCase): Judgement | undefined;
  /** Files a result under what it depended on when `find` missed it. */
  keep(solution: Variant, testCase: TestCase, judgement: Judgement): void;
}

/** What `--watch` remembers from one run to the next. A result is filed under everything that it depends on. */
export class ResultCache {
  /** Every source that a build has read. */
  readonly files = new Set<string>();
  /** How many results have been worked out, and not recalled. */
  runs = 0;
  readonly #last = new Map<string, { key: string; judgement?: Judgement }>();
  readonly #failed = new Set<string>();

  async of(context: ProblemContext): Promise<ProblemCache> {
    const { id, comparison, checker, interactor, hooks, reference } = context.problem;
    const rules = [
      comparison,
      checker,
      interactor,
      await this.#stamp(context, [checker?.path, interactor?.path, hooks]),
    ];
    const answers = await this.#stamp(context, [reference?.path]);
    const caseKey = ({ name }: TestCase): string => `${id}\0${name}`;
    const place = (solution: Variant, testCase: TestCase): string => `${caseKey(testCase)}\0${solution.path}`;
    const hasFailed = (testCase: TestCase): number => Number(this.#failed.has(caseKey(testCase)));
    return {
      order: (cases) => [...cases.entries()].sort(([, a], [, b]) => hasFailed(b) - hasFailed(a)),
      find: (solution, testCase) => {
        const { program, command, limits } = solution;
        for (const file of [program.path, ...program.dependencies]) this.files.add(file);
        // A build's folder, which is in its command, is named after its contents.
        const data = [stampOf(testCase.input), stampOf(testCase.output) ?? answers];
        const key = hash(JSON.stringify([command, limits, rules, data]));
        const last = this.#last.get(place(solution, testCase));
        if (last?.key === key && last.judgement) return last.judgement;
        this.#last.set(place(solution, testCase), { key });
        this.#failed.delete(caseKey(testCase));
        return undefined;
      },
      keep: (solution, testCase, judgement) => {
        const entry = this.#last.get(place(solution, testCase));
        if (entry) entry.judgement = judgement;
        if (!isPass(judgement.verdict)) this.#failed.add(caseKey(testCase));
        this.runs++;
      },
    };
  }

  async #stamp(
    { session, problem }: ProblemContext,
    sources: readonly (string | undefined)[],
  ): Promise<string> {
    const files: string[] = [];
    for (const source of sources.filter((file) => file !== undefined)) {
      const build = await buildSource(session, problem, source);
      files.push(source, ...(isFailure(build) ? [] : build.dependencies));
    }
    for (const file of files) this.files.add(file);
    return fingerprint(files);
  }
}
