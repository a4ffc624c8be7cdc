import type { Inputs } from '../inputs/inputs.ts';
import type { Trial } from '../inputs/trial.ts';
import { timeOf } from '../model/run-result.ts';
import type { Slowest } from '../model/stress-result.ts';
import type { ProblemContext } from '../problem/context.ts';
import { previewOf } from '../problem/preview.ts';
import { validateMade } from '../problem/validate.ts';
import { seededRandom } from '../stats/random.ts';
import { textOf } from '../util/text.ts';
import { formatTime } from '../util/units.ts';
import { Climb, type ClimbTools } from './climb.ts';
import type { Hunted, HuntOptions, HuntPlan } from './hunt.ts';
import { keepInput } from './keep-input.ts';
import { costOf, type Peak, sharesOf } from './peaks.ts';
import { type Finding, isOverLimit, type Subject } from './subject.ts';
import { countTrial, type Totals } from './totals.ts';
import { workMeter } from './work-meter.ts';

const FINAL = { runs: 3, mostMs: 1000 };

export interface ClimbOptions extends HuntOptions {
  seed: number;
  /** Told once there is an input to climb from. */
  onClimb?: (() => void) | undefined;
}

export interface Climbed {
  slowest: Slowest[];
  finding?: Finding | undefined;
}

/** Times inputs for one subject, alone on the machine, until one of them fails. */
class Stopwatch {
  finding: Finding | undefined;
  readonly #failed = new AbortController();
  readonly #subject: Subject;
  readonly #plan: HuntPlan;
  readonly #totals: Totals;

  constructor(subject: Subject, plan: HuntPlan, totals: Totals) {
    this.#subject = subject;
    this.#plan = plan;
    this.#totals = totals;
  }

  get signal(): AbortSignal {
    return this.#failed.signal;
  }

  /** A run that has begun is seen through: one that is cut short would be just the one that is wanted. */
  async time(trial: Trial): Promise<Peak | undefined> {
    if (this.finding) return undefined;
    const { examiner, peaks } = this.#plan;
    this.finding = await examiner.confirm(trial, [{ subject: this.#subject, kind: 'unseen' }], {
      isAlone: true,
    });
    if (this.finding) this.#failed.abort();
    if (!trial.isStored) countTrial(this.#totals, trial);
    return peaks.of(this.#subject).last;
  }

  /** The middle one of a few runs, since the largest of many times is partly luck. */
  async timeWell(trial: Trial): Promise<Peak | undefined> {
    const runs: Peak[] = [];
    for (let run; runs.length < FINAL.runs && (run = await this.time(trial));) {
      if (runs.push(run) && run.timeMs > FINAL.mostMs) break;
    }
    return runs.sort((a, b) => a.timeMs - b.timeMs)[runs.length >> 1];
  }
}

async function describe(context: ProblemContext, subject: Subject, peak: Peak): Promise<Slowest> {
  const { trial, timeMs, memoryKb } = peak;
  const { time, memory } = sharesOf(subject, peak);
  const input = textOf(trial.input);
  return {
    solution: subject.solution.name,
    timeMs,
    memoryKb,
    timeShare: time,
    memoryShare: memoryKb === null ? null : memory,
    origin: trial.origin,
    shape: trial.shape ?? null,
    input,
    inputFile: keepInput(input),
    preview: await previewOf(context, { name: 'slowest', input: { text: input } }, { lines: 6 }),
  };
}

/** Climbs, for each subject in turn, from the costliest input that the hunt has met. It stops at the first failure. */
export async function findSlowest(
  context: ProblemContext,
  inputs: Inputs,
  plan: HuntPlan,
  hunted: Hunted,
  { time, seed, onProgress, onClimb, windUp }: ClimbOptions,
): Promise<Climbed> {
  const { subjects, peaks } = plan;
  const { format } = inputs;
  const slowest: Slowest[] = [];
  let { finding } = hunted;
  for (const [index, subject] of finding ? [] : subjects.entries()) {
    const progress = (label: string): void => onProgress?.({ fraction: index / subjects.length, label });
    const { slowest: slow, largest, suspect } = peaks.of(subject);
    const [start] = [slow, largest, suspect?.trial.isExtreme ? suspect : undefined]
      .flatMap((peak) => peak ?? [])
      .sort((a, b) => Number(b.trial.isExtreme ?? false) - Number(a.trial.isExtreme ?? false));
    if (!start) continue;
    onClimb?.();
    const watch = new Stopwatch(subject, plan, hunted.totals);
    progress(`climbing for ${subject.solution.name}`);
    const tools: ClimbTools | false | undefined = !windUp?.aborted &&
      format && {
        inputs,
        format,
        random: seededRandom(seed, index),
        meter: await workMeter(context, subject),
        async time(trial, signal) {
          const peak = signal.aborted ? undefined : await watch.time(trial);
          if (peak) {
            progress(`${subject.solution.name}: ${formatTime(peaks.of(subject).slowest?.timeMs ?? null)}`);
          }
          return peak && costOf(subject, peak);
        },
        validate: async (text) => (await validateMade(context, [text]))[0] === undefined,
      };
    const stop = AbortSignal.any([watch.signal, ...(windUp ? [windUp] : [])]);
    const top = tools ? await new Climb(tools, start.trial).run(time / subjects.length, stop) : start.trial;

    const finalists: Peak[] = [];
    for (const trial of new Set([
      top,
      peaks.of(subject).slowest?.trial ?? top,
      peaks.of(subject).largest?.trial ?? top,
    ])) {
      const peak = await watch.timeWell(trial);
      if (peak) finalists.push(peak);
    }
    if ((finding = watch.finding)) break;
    const [best] = finalists.sort((a, b) => costOf(subject, b) - costOf(subject, a));
    if (!best) continue;
    peaks.settle(subject, finalists);
    slowest.push(await describe(context, subject, best));
  }
  if (finding && isOverLimit(finding.judgement.verdict)) {
    const { subject, trial, judgement } = finding;
    slowest.push(
      await describe(context, subject, {
        trial,
        timeMs: timeOf(judgement) ?? 0,
        memoryKb: judgement.memoryKb,
      }),
    );
  }
  return { slowest, finding };
}
