import fs from 'node:fs';
import { bytesOf } from '../../compare/bytes.ts';
import type { JudgeOptions } from '../../verdicts/judge-case.ts';
import type { CaseResult } from '../../model/run-result.ts';
import { isPass, type Verdict } from '../../model/verdict.ts';
import { LATER_FAILURES_BYTES, WHOLE_BYTES } from '../../helpers/preview.ts';
import { getOrAdd } from '../../util/memoize.ts';

/** Only this many of a variant's cases with each verdict keep their detail, so that memory stays flat. */
const DETAILS_PER_VERDICT = { usual: 200, thorough: 2000 };

/** One solution's results so far, by the index of their case. */
export class Results {
  readonly #cases: CaseResult[] = [];
  readonly #details = new Map<Verdict, number>();
  readonly #running = new Map<number, AbortController>();
  /** For a page: outputs that wait for their results, by the index of their case. */
  readonly #outputs: Map<number, string> | undefined;
  readonly #mostDetails: number;
  readonly #stopsAtFailure: boolean;
  #firstFailure = Infinity;
  /** How much output has been kept whole. */
  #keptBytes = 0;

  constructor(thorough: boolean, stopsAtFailure: boolean) {
    this.#mostDetails = DETAILS_PER_VERDICT[thorough ? 'thorough' : 'usual'];
    this.#outputs = thorough ? new Map() : undefined;
    this.#stopsAtFailure = stopsAtFailure;
  }

  /** Whichever order the cases ran in, those before the first failure all count, and with a stop none after it. */
  get cases(): CaseResult[] {
    return this.#stopsAtFailure ? this.#cases.slice(0, this.#firstFailure + 1) : this.#cases;
  }

  wants(index: number): boolean {
    return !this.#stopsAtFailure || index < this.#firstFailure;
  }

  optionsFor(index: number): JudgeOptions {
    const stop = this.#stopsAtFailure
      ? getOrAdd(this.#running, index, () => new AbortController())
      : undefined;
    return {
      wantsDetail: ({ verdict }) => {
        const count = this.#details.get(verdict) ?? 0;
        this.#details.set(verdict, count + 1);
        return count < this.#mostDetails && this.wants(index);
      },
      onOutput: (file) => {
        const hasRoom = index < this.#firstFailure || this.#keptBytes < LATER_FAILURES_BYTES;
        const most = WHOLE_BYTES[hasRoom ? 'failed' : 'other'];
        if (this.#outputs && bytesOf({ file }).size <= most) {
          this.#outputs.set(index, fs.readFileSync(file, 'utf8'));
        }
      },
      // A later case cannot change the verdict, so it is not worth holding up the other jobs for.
      recheck: () => index < this.#firstFailure,
      launch: (request, launch) => launch(request, stop?.signal),
    };
  }

  add(index: number, result: CaseResult): void {
    const wholeOutput = this.#outputs?.get(index);
    this.#outputs?.delete(index);
    const isKept =
      wholeOutput !== undefined &&
      result.detail &&
      (!isPass(result.verdict) || wholeOutput.length <= WHOLE_BYTES.other);
    if (isKept) this.#keptBytes += wholeOutput.length;
    this.#cases[index] = isKept ? { ...result, detail: { ...result.detail, wholeOutput } } : result;
    this.#running.delete(index);
    // After a failure that is in doubt, a later case may still decide.
    if (isPass(result.verdict) || (result.doubt && !this.#stopsAtFailure)) return;
    this.#firstFailure = Math.min(this.#firstFailure, index);
    for (const [later, stop] of this.#running) if (!this.wants(later)) stop.abort();
  }
}
