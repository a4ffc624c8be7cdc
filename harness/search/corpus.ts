import type { Random } from '../model/random.ts';
import { getOrAdd } from '../util/memoize.ts';

const MOST_KINDS = 64;
/** The edits of one input are soon used up, so this many times the square root of the offers are kept. */
const DENSITY = 4;

interface Entry {
  text: string;
  /** How many inputs had been offered before it. */
  position: number;
}

/** The inputs that are worth editing: for each kind of result and each size, the first few and then ever fewer. */
export class Corpus {
  readonly #byKind = new Map<string, Entry[]>();
  readonly #offers = new Map<string, number>();

  /** `position` must not fall from one call to the next. */
  offer(kind: string, text: string, position: number): void {
    if (!this.#byKind.has(kind) && this.#byKind.size >= MOST_KINDS) return;
    const place = `${kind} ${Math.floor(3 * Math.log2(text.length))}`;
    const earlier = this.#offers.get(place) ?? 0;
    this.#offers.set(place, earlier + 1);
    if (earlier % Math.ceil(Math.sqrt(earlier + 1) / DENSITY) !== 0) return;
    const entries = getOrAdd(this.#byKind, kind, () => []);
    if (entries.every((entry) => entry.text !== text)) entries.push({ text, position });
  }

  /** One that was offered before some position. Each kind is as likely as another, however rare it has been. */
  pick(random: Random, before: number): string | undefined {
    const isVisible = (entry: Entry | undefined): boolean => entry !== undefined && entry.position < before;
    const kinds = [...this.#byKind.values()].filter(([first]) => isVisible(first));
    if (kinds.length === 0) return undefined;
    const entries = random.pick(kinds);
    const last = entries.findLastIndex(isVisible);
    // The later of two, since those have come furthest.
    return entries[Math.max(random.int(0, last), random.int(0, last))]?.text;
  }
}
