import { getOrAdd } from '../util/memoize.ts';
import type { Compared } from './compared.ts';
import { type Result, wasTried } from './evaluation.ts';
import { ACTIVITIES, VALID_SHARE } from './policy.ts';
import type { SearchEvent, Source } from './source.ts';

interface Validity {
  valid: number;
  invalid: number;
}

function isStarved({ valid, invalid }: Validity): boolean {
  return valid < VALID_SHARE.least * (valid + invalid);
}

/** What the searches of one command have done, from their events. */
export class Tally {
  /** Generated inputs that were valid and judged. Some were of full size, and some the reference did not answer. */
  inputs = 0;
  fullSize = 0;
  unanswered = 0;
  repeats = 0;
  rejected = 0;
  rejectedFullSize = 0;
  lastInvalidReason = '';
  /** Inputs that a runner stopped, and that there was no time to run in a real process. */
  unconfirmed = 0;
  isExhausted = false;
  /** There is none where nothing can vouch for an answer. */
  readonly compared: Compared | undefined;
  readonly #resultsBySource = new Map<Source, number>();
  readonly #ended = new Set<Source>();
  /** Of each source of small inputs. */
  readonly #validity = new Map<Source, Validity>();

  constructor(compared?: Compared) {
    this.compared = compared;
  }

  add(event: SearchEvent): void {
    if (event.kind === 'exhausted') this.isExhausted = true;
    if (event.kind === 'ended') this.#ended.add(event.source);
    if (event.kind === 'results') for (const result of event.results) this.#addResult(result, event.source);
  }

  #addResult(result: Result, source: Source): void {
    const { input, evaluation, isRepeat } = result;
    if (evaluation.kind === 'undecided') {
      this.unconfirmed += Number(evaluation.why === 'slow' && source.activity !== ACTIVITIES.shrink);
      return;
    }
    this.#resultsBySource.set(source, this.countOf(source) + 1);
    if (evaluation.kind === 'passed' && evaluation.answer === 'unaffordable' && !isRepeat) this.unanswered++;
    // In a small format, the largest input may have been tried as a small one.
    const isNew = input.validation !== 'none' && (!isRepeat || this.fullSize === 0);
    if (wasTried(result) && input.isFullSize && isNew) this.fullSize++;
    this.repeats += Number(isRepeat);
    if (!source.activity.generates || isRepeat || input.validation === 'none') return;

    this.compared?.add(result);
    const validity =
      input.kind === 'small' ? getOrAdd(this.#validity, source, () => ({ valid: 0, invalid: 0 })) : undefined;
    if (validity) validity[evaluation.kind === 'invalid' ? 'invalid' : 'valid']++;
    if (evaluation.kind !== 'invalid') this.inputs++;
    else {
      this.rejected++;
      this.rejectedFullSize += Number(input.isFullSize === true);
      this.lastInvalidReason = evaluation.reason;
    }
  }

  /** How many of a source's inputs were decided. */
  countOf(source: Source): number {
    return this.#resultsBySource.get(source) ?? 0;
  }

  hasEnded(source: Source): boolean {
    return this.#ended.has(source);
  }

  /** Whether nearly every small input was rejected, whatever made it. A few in a search that was cut short show nothing. */
  get isStarved(): boolean {
    const all = [...this.#validity.values()];
    if (this.isExhausted) return this.inputs === 0 && this.rejected > 0;
    const hasEvidence = this.rejected >= 1 / VALID_SHARE.least;
    return hasEvidence && all.length > 0 && all.every(isStarved);
  }
}
