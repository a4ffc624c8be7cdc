import { KB } from '../../util/units.ts';
import type { HostPool } from './host-pool.ts';
import type { Terms } from './host-protocol.ts';
import type { Hosting } from './hosting.ts';
import { type Outcome, PATIENCE_MS, type Runner, type RunnerJob } from './runner.ts';

const SLICE_MS = 100;
const MOST_JOBS = 1024;
/** A longer input goes straight to a real process, whose start is by then the smaller part of its cost. */
const MOST_INPUT_LENGTH = 64 * KB;
/** A hosting is given up after this many false alarms, if they are also this share of its runs. */
const FALSE_ALARMS = { count: 3, share: 0.2 };
/** A program that hangs on this many inputs may well hang on all the rest. */
const MOST_SLOW_RUNS = 2;

/** Runs a program by the first of some hostings, which are in order of speed, that serves it well. */
export class HostedRunner implements Runner {
  drawback: string | undefined;
  readonly #pool: HostPool;
  readonly #hostings: Hosting[];
  readonly #terms: Omit<Terms, 'patienceMs' | 'sliceMs'>;
  #runs = 0;
  #falseAlarms = 0;

  constructor(
    pool: HostPool,
    hostings: Hosting[],
    terms: Omit<Terms, 'patienceMs' | 'sliceMs'>,
    drawback?: string,
  ) {
    this.#pool = pool;
    this.#hostings = hostings;
    this.#terms = terms;
    this.drawback = drawback;
  }

  get kind(): Runner['kind'] {
    return this.#hostings[0]?.kind ?? 'none';
  }

  takes(input: string): boolean {
    return this.#hostings.length > 0 && input.length <= MOST_INPUT_LENGTH && !input.includes('\0');
  }

  async run(
    jobs: readonly RunnerJob[],
    hasTime = (): boolean => true,
    patienceMs = PATIENCE_MS,
  ): Promise<(Outcome | undefined)[]> {
    const terms = { ...this.#terms, patienceMs, sliceMs: SLICE_MS };
    const outcomes: (Outcome | undefined)[] = jobs.map(() => undefined);
    let open = [...jobs.entries()].filter(([, { input }]) => this.takes(input));
    for (let hosting; (hosting = this.#hostings[0]) && open.length > 0 && hasTime();) {
      const { host, words } = hosting;
      const asked = open
        .slice(0, MOST_JOBS)
        .map(([, { input, args }]) => ({ input, words: args ? [...words, ...args] : words }));
      const answers = await this.#pool.ask(host, terms, asked, hasTime);
      for (const [at, outcome] of answers.entries()) {
        if (outcome) outcomes[open[at]?.[0] ?? -1] = this.#asReal(outcome, hosting);
      }
      open = open.filter(([index]) => !outcomes[index]);
      if (outcomes.filter((outcome) => outcome?.state === 'slow').length >= MOST_SLOW_RUNS) break;
    }
    return outcomes;
  }

  #asReal(outcome: Outcome, { start, coldFactor }: Hosting): Outcome {
    this.#runs++;
    if (outcome.state !== 'ran') return outcome;
    return {
      ...outcome,
      cpuMs: start.cpuMs + coldFactor * outcome.cpuMs,
      memoryKb: start.memoryKb + outcome.memoryKb,
    };
  }

  noteFalseAlarm(reason: string): void {
    if (++this.#falseAlarms < Math.max(FALSE_ALARMS.count, FALSE_ALARMS.share * this.#runs)) return;
    if (this.#hostings.shift()) this.drawback ??= reason;
    this.#runs = this.#falseAlarms = 0;
  }
}
