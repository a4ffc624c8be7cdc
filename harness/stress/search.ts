import { pMapIterable } from 'p-map';
import type { Trial, TrialSource } from '../inputs/trial.ts';
import type { Doubt, Examiner } from './examiner.ts';
import { Pace } from './pace.ts';
import type { Finding, Subject } from './subject.ts';
import { countTrial, noTotals, type Totals } from './totals.ts';

/**
 * A run that may pass a limit takes seconds to confirm, and a wrong answer close behind it says more. So it waits until
 * this many more trials are done, or until this many are waiting.
 */
const WAITING = { trials: 32, most: 4 };

const FINISH_MS = 800;

export interface Search {
  source: TrialSource;
  examiner: Examiner;
  subjects: readonly Subject[];
  jobs: number;
  /** To go on with an earlier search: the first trial, and the totals to add to. */
  from?: number;
  totals?: Totals;
  /** Asked before each piece of work. Once it says no, only what is under suspicion is seen through. */
  goesOn(): boolean;
  /** Stops even that. */
  signal?: AbortSignal | undefined;
}

/** A trial as its batch left it: passed, failed, or with doubts still to be settled. */
interface Examined {
  trial: Trial;
  doubts: readonly Doubt[];
  finding?: Finding | undefined;
}

function isSuspect({ doubts }: Examined): boolean {
  return doubts.some(({ kind }) => kind !== 'unseen');
}

/** Whether its time is in question, and so is best taken with the machine to itself. */
function isHeavy({ trial, doubts }: Examined): boolean {
  if (doubts.some(({ kind }) => kind === 'heavy')) return true;
  const isTimed = trial.isExtreme === true && doubts.some(({ subject }) => !subject.plain);
  return isTimed && !doubts.some(({ kind }) => kind === 'wrong');
}

export interface Searching {
  totals: Totals;
  finding: Finding | undefined;
  /** Where a later search is to go on. */
  next: number;
}

/**
 * Tries a source's trials until one fails. Batches run side by side but are concluded in order, so the failure is the
 * same at any number of jobs.
 */
export async function search({
  source,
  examiner,
  subjects,
  jobs,
  from: first = 0,
  totals = noTotals(),
  ...limits
}: Search): Promise<Searching> {
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, ...(limits.signal ? [limits.signal] : [])]);
  const hasTime = (): boolean => !signal.aborted && limits.goesOn();
  const pace = new Pace(subjects.length);
  let resumeAt = first;

  function count(trial: Trial): void {
    countTrial(totals, trial);
    resumeAt = Math.max(resumeAt, (trial.index ?? -1) + 1);
  }

  function* ranges(): Generator<[number, number]> {
    for (let from = first; from < source.count && hasTime();) {
      yield [from, (from = Math.min(source.count, from + pace.size))];
    }
  }

  /** Real processes are started here only for what no runner could see. Suspects wait for their turn. */
  async function examine([from, to]: [number, number]): Promise<{ batch: Examined[]; to: number }> {
    const start = performance.now();
    const trials = await source.range(from, to, hasTime);
    const valid = trials.filter(({ invalidReason }) => invalidReason === undefined);
    // A batch that is given up half way has cleared nothing, so one that has begun gets a little longer.
    const mayFinish = (): boolean => hasTime() || (!signal.aborted && performance.now() - start < FINISH_MS);
    const screened = (await examiner.screen(valid, subjects, mayFinish)).values();
    const batch: Examined[] = [];
    for (const trial of trials) {
      const one: Examined = {
        trial,
        doubts: trial.invalidReason === undefined ? (screened.next().value ?? []) : [],
      };
      if (one.doubts.length === 0 || isSuspect(one) || isHeavy(one)) batch.push(one);
      else if (hasTime() && !batch.some(({ finding }) => finding)) {
        const finding = await examiner.confirm(trial, one.doubts, { signal });
        if (!signal.aborted) batch.push({ trial, doubts: [], finding });
      }
    }
    pace.note(trials, performance.now() - start);
    return { batch, to };
  }

  async function settle(one: Examined): Promise<Finding | undefined> {
    const { trial, doubts } = one;
    if (doubts.length > 0 && !isSuspect(one) && !hasTime()) return undefined;
    // A time that is taken beside other jobs would have to be taken again.
    const finding =
      doubts.length > 0
        ? await examiner.confirm(trial, doubts, { signal, isAlone: isHeavy(one) })
        : one.finding;
    if (!signal.aborted) count(trial);
    return finding;
  }

  const waiting: { one: Examined; due: number }[] = [];
  let position = 0;
  const ahead = source.isCostly
    ? { concurrency: 2, backpressure: 2 }
    : { concurrency: jobs + 1, backpressure: 4 * (jobs + 1) };
  try {
    for await (const { batch, to } of pMapIterable(ranges(), examine, ahead)) {
      for (const one of batch) {
        position++;
        if (isHeavy(one) && !one.trial.isExtreme) waiting.push({ one, due: position + WAITING.trials });
        else if (one.doubts.length === 0 && !one.finding) count(one.trial);
        else {
          const finding = await settle(one);
          if (finding) return { totals, finding, next: resumeAt };
        }
        const [next] = waiting;
        if (!next || (next.due > position && waiting.length < WAITING.most) || !hasTime()) continue;
        const finding = await settle(next.one);
        if (finding) return { totals, finding, next: resumeAt };
        waiting.shift();
      }
      if (hasTime()) resumeAt = to;
    }
    for (const [index, { one }] of waiting.entries()) {
      const isFirstSuspect = index === waiting.findIndex((other) => isSuspect(other.one));
      const finding = isFirstSuspect || hasTime() ? await settle(one) : undefined;
      if (finding) return { totals, finding, next: resumeAt };
    }
    return { totals, finding: undefined, next: resumeAt };
  } finally {
    over.abort();
  }
}
