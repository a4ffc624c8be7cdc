import { bytesOf } from '../compare/bytes.ts';
import type { Inputs } from '../inputs/inputs.ts';
import type { Trial, TrialSource } from '../inputs/trial.ts';
import type { TestCase } from '../model/problem.ts';
import type { OnProgress } from '../model/progress.ts';
import { getOrAdd } from '../util/memoize.ts';
import { plural } from '../util/units.ts';
import type { Doubt } from './examiner.ts';
import type { Peaks } from './peaks.ts';
import { type Search, search } from './search.ts';
import { searchSanitized, searchStored } from './stored.ts';
import { type Finding, isOverLimit, type Subject } from './subject.ts';
import { noTotals, sumOfTotals, type Totals } from './totals.ts';

const LEAST_ACCEPTED = 0.02;
/** Enough inputs to tell that nearly all are rejected. */
const ENOUGH_TO_GIVE_UP = 2000;
/** However short `--time` is, the first turn of each kind of input lasts this long, or until this many have run. */
const GRACE = { ms: 1000, small: 25, extreme: 1 };
/** The stored cases leave the rest of the time to new inputs. */
const STORED_SHARE = 0.75;
/** The kinds of input take turns, by these weights, in rounds of this length. The first turn is a burst of small ones. */
const TURNS = { roundMs: 10_000, burst: 0.15, extreme: 6, guessed: 1, small: 2 };
/** The same for a search that is counted. The first turn of extreme inputs takes all the planned ones. */
const COUNTED_TURNS = { small: 1000, extreme: 4 };
/** An input this short that breaks a limit shows a hang, and a larger one would say less. */
const READABLE_LENGTH = 256;

export interface HuntOptions {
  /** In milliseconds. */
  time: number;
  /** How many valid inputs to try. The kinds of input then take turns by count, and not by the clock. */
  inputs?: number | undefined;
  maxSize?: number | undefined;
  onProgress?: OnProgress | undefined;
  /** Ends a shrinking or a climb early, with the best so far. */
  windUp?: AbortSignal | undefined;
}

export interface Hunted {
  finding: Finding | undefined;
  storedCases: number;
  totals: Totals;
  /** Set if nearly all that the problem's own makers gave was rejected. */
  starved?: Totals | undefined;
  /** Set if time ran out before the planned extreme inputs did. */
  unfinished?: { tried: number; planned: number } | undefined;
}

export interface HuntPlan extends Pick<Search, 'examiner' | 'subjects' | 'jobs'> {
  peaks: Peaks;
  /** Builds the sanitized subjects. */
  sanitized(): Promise<Subject[]>;
  /** Set to leave small inputs nearly no time. */
  seeksCost?: boolean;
}

/** One kind of input, and how far the search has got with it. */
interface Lane {
  source: TrialSource;
  weight: number;
  totals: Totals;
  next: number;
  hasBegun?: boolean;
}

function isStarved({ accepted, rejected }: Totals): boolean {
  return accepted < LEAST_ACCEPTED * (accepted + rejected);
}

function isOpen({ source, totals, next }: Lane): boolean {
  return next < source.count && !(totals.rejected > ENOUGH_TO_GIVE_UP && isStarved(totals));
}

/** Shares the time between the stored cases, small inputs and extreme ones, and stops at the first failure. */
export class Hunt {
  readonly #inputs: Inputs;
  readonly #plan: HuntPlan;
  readonly #options: HuntOptions;
  readonly #lanes: Lane[] = [];
  readonly #digests = new Set<string>();
  #subjects: readonly Subject[];
  #start = performance.now();

  constructor(inputs: Inputs, plan: HuntPlan, options: HuntOptions) {
    this.#inputs = inputs;
    this.#plan = plan;
    this.#options = options;
    this.#subjects = plan.subjects;
  }

  async run(cases: readonly TestCase[]): Promise<Hunted> {
    const { time, maxSize } = this.#options;
    const hasStoredTime = (): boolean =>
      this.#hasTime(Math.max(STORED_SHARE * time, 2 * GRACE.ms), 'stored cases');
    const stored = await searchStored(cases, { ...this.#plan, goesOn: hasStoredTime }, maxSize !== undefined);
    const finding = stored.finding ?? (await this.#searchGenerated(cases));
    const totals = this.#lanes.map((lane) => lane.totals);
    const own = totals.find(({ accepted, rejected }) => accepted + rejected > 0);
    const behind = this.#lanes.find(({ source, next }) => next < (source.planned ?? 0));
    return {
      finding,
      storedCases: stored.totals.accepted,
      totals: sumOfTotals(totals),
      starved: own && isStarved(own) ? own : undefined,
      unfinished: behind && { tried: behind.next, planned: behind.source.planned ?? 0 },
    };
  }

  get #elapsed(): number {
    return performance.now() - this.#start;
  }

  #hasTime(until: number, label: string): boolean {
    this.#options.onProgress?.({ fraction: this.#elapsed / this.#options.time, label });
    return this.#elapsed < until;
  }

  #addLane(source: TrialSource, weight: number): Lane {
    const lane = { source, weight, totals: noTotals(this.#digests), next: 0 };
    this.#lanes.push(lane);
    return lane;
  }

  get #accepted(): number {
    return this.#lanes.reduce((sum, { totals }) => sum + totals.accepted, 0);
  }

  /** Tries some more valid inputs of one kind, but none past the search's own count. */
  async #takeCountedTurn(lane: Lane, count: number): Promise<Finding | undefined> {
    const { time, inputs = Infinity } = this.#options;
    const goal = Math.min(inputs, this.#accepted + count);
    const goesOn = (): boolean => this.#hasTime(time, plural(this.#accepted, 'input'));
    // Extreme inputs may all be repeats, so their turn is not made up to its count.
    do {
      const end = Math.min(lane.source.count, lane.next + goal - this.#accepted);
      const source = { ...lane.source, count: end };
      const { totals, next: from } = lane;
      const searched = await search({
        ...this.#plan,
        subjects: this.#subjects,
        source,
        totals,
        from,
        goesOn,
      });
      lane.next = searched.next;
      if (searched.finding) return this.#clearest(searched.finding);
    } while (this.#accepted < goal && !lane.source.isCostly && isOpen(lane) && goesOn());
    return undefined;
  }

  async #takeCountedTurns(lanes: readonly Lane[]): Promise<Finding | undefined> {
    const { time, inputs = Infinity } = this.#options;
    while (this.#accepted < inputs && this.#elapsed < time && lanes.some(isOpen)) {
      for (const lane of lanes.filter(isOpen)) {
        const { isCostly, planned = 0 } = lane.source;
        const count = isCostly ? Math.max(planned - lane.next, COUNTED_TURNS.extreme) : COUNTED_TURNS.small;
        const finding = await this.#takeCountedTurn(lane, count);
        if (finding) return finding;
      }
    }
    return this.#audit();
  }

  async #takeTurn(lane: Lane, ms: number): Promise<Finding | undefined> {
    const { source, totals } = lane;
    const [start, enough] = [this.#elapsed, source.isCostly ? GRACE.extreme : GRACE.small];
    const isFirst = !lane.hasBegun;
    lane.hasBegun = true;
    const goesOn = (): boolean => {
      const label = plural(this.#accepted, 'input') + (source.isCostly ? ', now extreme ones' : '');
      const allowed = Math.max(ms, isFirst && totals.accepted < enough ? GRACE.ms : 0);
      const isUntried = !source.isCostly && totals.accepted + totals.rejected === 0;
      return isOpen(lane) && (this.#hasTime(start + allowed, label) || isUntried);
    };
    const searched = await search({
      ...this.#plan,
      subjects: this.#subjects,
      source,
      totals,
      from: lane.next,
      goesOn,
    });
    lane.next = searched.next;
    return searched.finding && this.#clearest(searched.finding);
  }

  async #searchGenerated(cases: readonly TestCase[]): Promise<Finding | undefined> {
    const { time, inputs, onProgress } = this.#options;
    const { seeksCost } = this.#plan;
    const small = this.#addLane(this.#inputs.small, seeksCost ? 0.5 : TURNS.small);
    const burstMs = seeksCost ? 0 : TURNS.burst * Math.min(time, TURNS.roundMs);
    const early = await (inputs === undefined
      ? this.#takeTurn(small, Math.min(burstMs, time - this.#elapsed))
      : this.#takeCountedTurn(small, Math.min(Math.ceil(inputs / 2), COUNTED_TURNS.small)));
    if (early || (small.totals.rejected > ENOUGH_TO_GIVE_UP && isStarved(small.totals))) return early;

    // Most bugs have shown by now, so only a search that gets this far waits for these. The clock waits too.
    const spent = this.#elapsed;
    onProgress?.({ fraction: spent / time, label: 'preparing for full size' });
    const [sanitized, guessed] = await Promise.all([this.#plan.sanitized(), this.#inputs.guessBeside()]);
    this.#start = performance.now() - spent;
    this.#subjects = [...this.#subjects, ...sanitized];
    const inStored = await searchSanitized(cases, { ...this.#plan, subjects: sanitized });
    if (inStored) return inStored;

    const extreme = this.#addLane(this.#inputs.extreme(), TURNS.extreme);
    const order = [extreme, ...(guessed && !seeksCost ? [this.#addLane(guessed, TURNS.guessed)] : []), small];
    if (inputs !== undefined) return this.#takeCountedTurns(order);
    do {
      const end = Math.min(time, this.#elapsed + TURNS.roundMs);
      const lanes = order.filter(isOpen);
      for (const [index, lane] of lanes.entries()) {
        const weights = lanes.slice(index).reduce((sum, { weight }) => sum + weight, 0);
        const finding = await this.#takeTurn(lane, ((end - this.#elapsed) * lane.weight) / weights);
        if (finding) return finding;
      }
    } while (this.#elapsed < time && order.some(isOpen));
    return this.#audit();
  }

  /** A pass never rests on the runners alone: the input that seems to cost each subject most runs in a real process. */
  async #audit(): Promise<Finding | undefined> {
    const { subjects, examiner, peaks } = this.#plan;
    const byTrial = new Map<Trial, Doubt[]>();
    for (const subject of subjects) {
      const { suspect } = peaks.of(subject);
      if (suspect) getOrAdd(byTrial, suspect.trial, () => []).push({ subject, kind: 'unseen' });
    }
    const findings = await Promise.all(
      [...byTrial].map(([trial, doubts]) => examiner.confirm(trial, doubts)),
    );
    return findings.find(Boolean);
  }

  /** A limit that a middling input breaks is broken more clearly at full size. */
  async #clearest(finding: Finding): Promise<Finding> {
    const { subject, trial, judgement } = finding;
    const { size } = bytesOf(trial.input);
    if (!isOverLimit(judgement.verdict) || trial.isExtreme || size <= READABLE_LENGTH) return finding;
    const source = this.#inputs.extreme();
    const trials = await source.range(0, Math.min(2, source.count), () => true);
    const full = trials.findLast(
      ({ invalidReason, isFullSize }) => isFullSize && invalidReason === undefined,
    );
    if (!full || bytesOf(full.input).size < 2 * size) return finding;
    const other = await this.#plan.examiner.confirm(full, [{ subject, kind: 'heavy' }], { isAlone: true });
    return other?.subject === subject && other.judgement.verdict === judgement.verdict ? other : finding;
  }
}
