import fs from 'node:fs';
import { fingerprint } from '../languages/build-cache.ts';
import { isFailure } from '../languages/toolchain.ts';
import type { Data, TestCase } from '../model/problem.ts';
import type { Judgement } from '../model/run-result.ts';
import { isPass } from '../model/verdict.ts';
import { hash } from '../process/cache.ts';
import type { Contestant } from './contestant.ts';
import type { Referee } from './referee.ts';

function stampOf(data: Data | undefined): unknown {
  if (!data || 'text' in data) return data;
  const { size, ctimeMs } = fs.statSync(data.file);
  return [data.file, size, ctimeMs];
}

/** One problem's view of the memory. */
export interface Recollection {
  /** Cases that failed last time come first. */
  order(cases: readonly TestCase[]): [number, TestCase][];
  /** The last result if nothing that it depends on has changed, and otherwise what `judge` gives. */
  judged(contestant: Contestant, testCase: TestCase, judge: () => Promise<Judgement>): Promise<Judgement>;
}

/** What `--watch` remembers from one run to the next. A result is filed under everything that it depends on. */
export class Recall {
  /** Every source that a build has read. */
  readonly files = new Set<string>();
  /** How many results have been worked out, and not recalled. */
  runs = 0;
  readonly #last = new Map<string, { key: string; judgement: Judgement }>();
  readonly #failed = new Set<string>();

  async of(referee: Referee): Promise<Recollection> {
    const { id, comparison, checker, interactor, hooks, reference } = referee.problem;
    const [rules, answers] = [
      await this.#stamp(referee, [checker?.path, interactor?.path, hooks]),
      await this.#stamp(referee, [reference?.path]),
    ];
    const hasFailed = ({ name }: TestCase): number => Number(this.#failed.has(`${id}\0${name}`));
    return {
      order: (cases) => [...cases.entries()].sort(([, a], [, b]) => hasFailed(b) - hasFailed(a)),
      judged: async ({ program, command, limits }, { name, input, output }, judge) => {
        for (const file of [program.path, ...program.dependencies]) this.files.add(file);
        const place = `${id}\0${name}\0${program.path}`;
        // A build's folder, which is in its command, is named after its contents.
        const key = hash(
          JSON.stringify([
            command,
            limits,
            comparison,
            checker,
            interactor,
            rules,
            stampOf(input),
            stampOf(output) ?? answers,
          ]),
        );
        const last = this.#last.get(place);
        if (last?.key === key) return last.judgement;
        this.#failed.delete(`${id}\0${name}`);
        const judgement = await judge();
        this.runs++;
        this.#last.set(place, { key, judgement });
        if (!isPass(judgement.verdict)) this.#failed.add(`${id}\0${name}`);
        return judgement;
      },
    };
  }

  async #stamp(referee: Referee, sources: readonly (string | undefined)[]): Promise<string> {
    const files: string[] = [];
    for (const source of sources.filter((file) => file !== undefined)) {
      const build = await referee.build(source);
      files.push(source, ...(isFailure(build) ? [] : build.dependencies));
    }
    for (const file of files) this.files.add(file);
    return fingerprint(files);
  }
}
