import type { Budget } from './budget.ts';
import { type Result, wasTried } from './evaluation.ts';
import { lengthOf } from './input.ts';
import { COUNTED_TURN, LEAST_USEFUL, SMALL_PART, TURN } from './policy.ts';
import type { Source } from './source.ts';

interface Account {
  /** What the source has cost, over its share. The least is next. */
  due: number | undefined;
  count: number;
  /** Set while its next inputs are being made. */
  isMaking?: boolean;
  /** Set if its last turn had nothing to try. It then takes no turn in place of one that is making. */
  isIdle?: boolean;
  /** What its last turn with any input took. */
  lastMs?: number;
}

export interface Circumstances {
  /** Set if each input may go through hooks or programs of the problem's own. */
  hasHelpers: boolean;
  /** Set if something vouches for the answers to small inputs. */
  comparesAnswers: boolean;
  jobs: number;
}

/** Charges each source what its turns cost, and picks the one that is furthest below its share. */
export class Scheduler {
  readonly #accounts = new Map<Source, Account>();
  readonly #budget: Budget;
  readonly #jobs: number;
  /** The `due` of the last source that was picked. One that starts late joins from there. */
  #now = 0;
  #inputsCharged = 0;
  #hasGenerated = false;
  /** The time that is left for what is neither small nor stored. */
  #largeMsLeft: number;

  constructor(
    sources: readonly Source[],
    budget: Budget,
    { hasHelpers, comparesAnswers, jobs }: Circumstances,
  ) {
    this.#budget = budget;
    this.#jobs = jobs;
    this.#largeMsLeft = comparesAnswers && !budget.isCounted ? (1 - SMALL_PART) * budget.limit.ms : Infinity;
    for (const source of sources) {
      const { firstCount, generates } = source.activity;
      const most = generates && hasHelpers && !budget.isCounted ? TURN.firstTimed : Infinity;
      this.#accounts.set(source, { due: undefined, count: Math.min(firstCount, most) });
    }
  }

  /** While something is built, only small inputs go on. Each other kind of look gets at least one turn. */
  #mayGo({ activity, isAside }: Source, { lastMs }: Account): boolean {
    if (activity.isSmall) return true;
    if (this.#budget.isStopped) return false;
    const isOwed = isAside ? lastMs === undefined : activity.share[0] === Infinity;
    return isOwed || (lastMs ?? 0) < this.#largeMsLeft;
  }

  /** The source whose turn it is, and how many inputs it is to give. */
  next(): { source: Source; count: number } | undefined {
    const open = [...this.#accounts].filter(([{ after }]) => !after || !this.#accounts.has(after));
    const startOf = ({ activity }: Source): number => activity.startsAt ?? 0;
    const starts = open.flatMap(([source]) => (source.isAside ? [] : startOf(source)));
    if (starts.length === 0) return undefined;
    const reached = Math.max(this.#budget.spentOfOpening, Math.min(...starts));
    const started = open.filter(([source]) => startOf(source) <= reached);
    for (const [, account] of started) account.due ??= this.#now;
    started.sort(([, a], [, b]) => (a.due ?? 0) - (b.due ?? 0));
    const hasSmall = started.some(([{ activity }]) => activity.isSmall);
    const allowed = hasSmall ? started.filter(([source, account]) => this.#mayGo(source, account)) : started;
    const first =
      allowed.find(([, { isMaking, isIdle }], at) => !isMaking && (at === 0 || !isIdle)) ?? allowed[0];
    if (!first) return undefined;

    const [source, { due = 0, count }] = first;
    this.#now = due;
    const most = source.activity.generates ? this.#budget.inputsLeft : Infinity;
    return {
      source,
      count: Math.min(count, this.#budget.isCounted ? this.#countedTurn(source) : Infinity, most),
    };
  }

  #countedTurn({ activity }: Source): number {
    const { least, most, ofSpent } = COUNTED_TURN;
    const scale = Math.min(most, Math.max(least, ofSpent * this.#inputsCharged));
    const [, ofInputs] = activity.share;
    return Math.ceil(scale * ofInputs);
  }

  charge(source: Source, results: readonly Result[], elapsedMs: number): void {
    const account = this.#accounts.get(source);
    if (!account) return;
    const { activity } = source;
    const [ofTime, ofInputs] = activity.share;
    // A turn with nothing to do costs something too, or it would come for ever.
    const inputs = Math.max(1, results.length);
    const ms = results.length > 0 ? elapsedMs : Math.max(elapsedMs, TURN.emptyMs);
    const fresh = results.filter(({ isRepeat }) => !isRepeat);
    const useful = activity.isEndless ? Math.max(LEAST_USEFUL, fresh.filter(wasTried).length / inputs) : 1;
    const cost = this.#budget.isCounted ? inputs / ofInputs : ms / ofTime / useful;
    this.#inputsCharged += results.length;
    // The first turn also starts the hosts and threads that every source goes on to use.
    const isFirst = activity.generates && !this.#hasGenerated;
    this.#hasGenerated ||= activity.generates === true;
    account.due = (account.due ?? 0) + (isFirst ? Number.EPSILON : cost);
    if (ofTime === Infinity) this.#largeMsLeft -= (1 - SMALL_PART) * elapsedMs;
    else if (!activity.isSmall) this.#largeMsLeft -= elapsedMs;

    // One that has begun a build will have work when that is done.
    account.isIdle = results.length === 0 && source.isAside === true && !this.#budget.isStopped;
    if (results.length === 0) return;
    account.lastMs = elapsedMs;
    const length = results.reduce((sum, { input }) => sum + lengthOf(input), 0);
    const byLength = (inputs * TURN.mostLength) / Math.max(1, length);
    const byTime = this.#budget.isCounted ? Infinity : (inputs * TURN.ms) / Math.max(1, elapsedMs);
    // Repeats cost nothing, and so say nothing of how many new inputs would fit.
    const byGrowth = TURN.growth * Math.max(fresh.length, inputs / 2);
    account.count = Math.max(1, Math.floor(Math.min(byLength, byTime, byGrowth, TURN.mostInputs)));
  }

  /** A large input takes long to make, and meanwhile others can be tried. A counted search keeps to its order. */
  passOver(source: Source, until: Promise<unknown>): void {
    const account = this.#accounts.get(source);
    if (!account || this.#budget.isCounted || source.activity.firstCount > 1) return;
    account.isMaking = true;
    const start = performance.now();
    const resume = (): void => {
      account.isMaking = false;
      if (!source.activity.isEndless) return;
      // The making has taken one core from the others, and would do so for ever.
      account.due = (account.due ?? 0) + (performance.now() - start) / this.#jobs / source.activity.share[0];
    };
    until.then(resume, resume);
  }

  retire(source: Source): void {
    this.#accounts.delete(source);
  }
}
