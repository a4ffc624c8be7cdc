/** Smaller inputs on which one contestant gets the same verdict. Runners find them, and a real process has the last word. */
import { isSmaller, type ParsedInput, parseInput } from '../../format/edit/edit.ts';
import { everyInput } from '../../format/make/enumerate.ts';
import { type Candidate, shrink } from '../../format/edit/shrink.ts';
import type { Format } from '../../model/format.ts';
import { PATIENCE_MS } from '../../programs/runners/runner.ts';
import { textOf } from '../../util/text.ts';
import type { Budget } from '../budget.ts';
import type { Evaluation, Finding, Oracle, Suspect, Undecided } from '../evaluation.ts';
import { type Input, madeInput } from '../input.ts';
import { ACTIVITIES, SHRINKING } from '../policy.ts';
import type { Batches, Source, Turn } from '../source.ts';

/** Thrown to end a descent that has stopped paying. */
class Stalled extends Error {}

export interface ShrinkTask {
  format: Format;
  start: ParsedInput;
  original: Finding;
  oracle: Oracle;
  /** Whether an input of the format keeps the rules that the format itself cannot. */
  keepsRules: (text: string) => boolean;
}

function isSame(original: Finding, { contestant, verdict, suspicion }: Suspect): boolean {
  return (
    contestant === original.contestant &&
    verdict === original.judgement.verdict &&
    suspicion === original.suspicion
  );
}

export function failsAs(original: Finding, { contestant, judgement, suspicion }: Finding): boolean {
  // A sure failure must not shrink to one that is in doubt.
  if (judgement.doubt && !original.judgement.doubt) return false;
  return isSame(original, { contestant, verdict: judgement.verdict, suspicion });
}

export class Shrinking implements Source {
  readonly activity = ACTIVITIES.shrink;
  /** The smallest input that seems to fail, and the smallest failure that a real process has shown. */
  smallest: ParsedInput;
  confirmed: Finding;
  /** Whether it came to an end by itself, with every candidate judged. */
  isComplete = false;
  readonly #trustsRunners: boolean;
  readonly #task: ShrinkTask;
  #wasUnsure = false;
  /** The input's length when it last halved, when that was, and how much text has been tried since. */
  #halving: { length: number; atMs: number; tried: number };

  constructor(task: ShrinkTask, trustsRunners: boolean) {
    this.#task = task;
    this.#trustsRunners = trustsRunners;
    this.smallest = task.start;
    this.confirmed = task.original;
    this.#halving = { length: task.start.text.length, atMs: 0, tried: 0 };
  }

  inputOf(text: string): Input {
    const { origin, maker, isRemembered = false } = this.#task.original.input;
    return madeInput(text, origin, { maker, isRemembered });
  }

  readonly isAlike = (evaluation: Evaluation): boolean => {
    if (evaluation.kind === 'failed') return failsAs(this.#task.original, evaluation.finding);
    const [suspect] = evaluation.kind === 'undecided' && this.#trustsRunners ? evaluation.suspects : [];
    return suspect !== undefined && isSame(this.#task.original, suspect);
  };

  readonly #needsProcess = ({ why, suspects: [first] }: Undecided): boolean => {
    // A candidate that hangs where the original was quick shows another bug.
    if (why === 'slow') return (this.#task.original.judgement.wallMs ?? 0) >= PATIENCE_MS;
    return first?.verdict === undefined || (!this.#trustsRunners && isSame(this.#task.original, first));
  };

  /** Whether an evaluation leaves open that the input fails alike. */
  #isUnsure(evaluation: Evaluation): boolean {
    const { verdict } = this.#task.original.judgement;
    if (evaluation.kind === 'passed') {
      return evaluation.answer !== 'checked' && (verdict === 'WA' || verdict === 'PE');
    }
    return evaluation.kind === 'undecided' && (evaluation.why === 'unseen' || evaluation.why === 'not-run');
  }

  async *#firstOf<T extends ParsedInput>(all: readonly T[]): Batches<T | undefined> {
    const candidates = all.filter(({ text }) => this.#task.keepsRules(text));
    const inputs = candidates.map(({ text }) => this.inputOf(text));
    const { oracle } = this.#task;
    const results = yield { inputs, oracle, endsAt: this.isAlike, confirms: this.#needsProcess };
    this.#wasUnsure ||= results.some(({ evaluation }) => this.#isUnsure(evaluation));
    const last = results.at(-1);
    if (!last || !this.isAlike(last.evaluation)) return undefined;
    if (last.evaluation.kind === 'failed') this.confirmed = last.evaluation.finding;
    const found = candidates[inputs.indexOf(last.input)];
    this.smallest = found ?? this.smallest;
    this.#wasUnsure = false;
    return found;
  }

  /** Counts the work of one more candidate against an input that is too long to read. */
  #charge({ elapsedMs, limit }: Budget): void {
    const { length } = this.smallest.text;
    if (length <= SHRINKING.nearlyHalf * this.#halving.length) {
      this.#halving = { length, atMs: elapsedMs, tried: 0 };
    }
    this.#halving.tried += length;
    const mostTried = Math.max(SHRINKING.lengthPerHalving, 4 * length);
    const isLate = limit.inputs === undefined && elapsedMs - this.#halving.atMs > SHRINKING.msPerHalving;
    if (length > SHRINKING.readableLength && (this.#halving.tried > mostTried || isLate)) throw new Stalled();
  }

  async *#firstFailing(
    turn: Turn,
    candidates: Iterable<Candidate | undefined>,
  ): Batches<Candidate | undefined> {
    let batch: Candidate[] = [];
    let work = 0;
    for (const candidate of candidates) {
      this.#charge(turn.budget);
      if (candidate) batch.push(candidate);
      work += this.smallest.text.length;
      const isFull =
        batch.length >= Math.min(turn.count, SHRINKING.mostCandidates) || work > SHRINKING.lengthPerTurn;
      if (!isFull) continue;
      const found = yield* this.#firstOf(batch);
      if (found) return found;
      batch = [];
      work = 0;
    }
    return batch.length > 0 ? yield* this.#firstOf(batch) : undefined;
  }

  async *#descend(turn: Turn): Batches {
    const descent = shrink(this.#task.format, this.smallest);
    let step = descent.next();
    while (!step.done) step = descent.next(yield* this.#firstFailing(turn, step.value));
  }

  /** Looks among the format's tiny inputs for a failing one with fewer values. */
  async *#findTinier(turn: Turn): Batches<boolean> {
    const tiny = everyInput(this.#task.format);
    for (let [steps, turns] = [0, 0]; steps < SHRINKING.tinyInputs && turns < SHRINKING.tinyTurns; turns++) {
      const batch: ParsedInput[] = [];
      while (batch.length < turn.count && steps++ < SHRINKING.tinyInputs) {
        const { value: text } = tiny.next();
        if (typeof text !== 'string' || text.length >= this.smallest.text.length) continue;
        const parsed = parseInput(this.#task.format, text);
        if (parsed && isSmaller(parsed, this.smallest)) batch.push(parsed);
      }
      if (yield* this.#firstOf(batch)) return true;
    }
    return false;
  }

  async *batches(turn: Turn): Batches {
    try {
      yield* this.#descend(turn);
      const wasUnsure = this.#wasUnsure;
      const isWorthLooking = this.smallest.atoms.length > SHRINKING.fewValues && this.#trustsRunners;
      const hasTinier = isWorthLooking && (yield* this.#findTinier(turn));
      if (hasTinier) yield* this.#descend(turn);
      this.isComplete = !(hasTinier ? this.#wasUnsure : wasUnsure);
    } catch (error) {
      if (!(error instanceof Stalled)) throw error;
    }
  }

  get isConfirmed(): boolean {
    return textOf(this.confirmed.input.data) === this.smallest.text;
  }
}
