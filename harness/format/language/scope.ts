import type { FormatNode, Tally } from '../../model/format.ts';
import { getOrAdd } from '../../util/memoize.ts';
import { type Bounds, MAY_HOLD, ON_BOUNDS, point } from './bounds.ts';
import { leavesIn } from './condition.ts';
import { type BoundsOf, keyOf, type ValueOf } from './expression.ts';
import { FormatError } from './tokens.ts';

interface Binding extends Bounds {
  key: string;
  tally?: Tally | undefined;
  /** The index of the atom that holds it, or a list's first element, in a walk that is recorded. */
  atom?: number | undefined;
  /** The values of a list that has been walked. */
  elements?: readonly bigint[];
}

/** Some values that come in an input: how many, and what each can be. */
export interface Arrival {
  name?: string | undefined;
  count: Bounds;
  values?: Bounds;
  /** What they add up to, where that is known better than from the rest. */
  sum?: Bounds;
  words?: readonly string[];
}

function addedTo({ kind, name, word }: Tally, arrival: Arrival): Bounds | undefined {
  const { count, values, words = [] } = arrival;
  const some = (isEach: boolean): Bounds => (isEach ? count : { low: 0n, high: count.high });
  if (name === undefined) return words.includes(word ?? '') ? some(words.length === 1) : undefined;
  if (name !== arrival.name || !values) return undefined;
  if (kind === 'sum') return arrival.sum ?? ON_BOUNDS['*'](count, values);
  if (word === undefined) return count;
  return MAY_HOLD['=='](values, point(BigInt(word))) ? some(values.low === values.high) : undefined;
}

/** A tally's binding with other bounds. Spreading the two would take a fifth of a forecast's time. */
function withBounds({ key, tally }: Binding, { low, high }: Bounds): Binding {
  return { key, tally, low, high };
}

/** The names and tallies in force. A walk knows each one's value, and a forecast only its bounds. */
export class Scope {
  /** The innermost is last. They are never changed in place, so a copy of the list is a snapshot. */
  bindings: Binding[] = [];
  hasTallies = false;

  copy(): Scope {
    const copy = new Scope();
    copy.bindings = [...this.bindings];
    copy.hasTallies = this.hasTallies;
    return copy;
  }

  readonly find = (key: string): Binding => {
    for (let index = this.bindings.length - 1; index >= 0; index--) {
      const binding = this.bindings[index];
      if (binding?.key === key) return binding;
    }
    throw new Error(`${key} is not in scope.`);
  };

  readonly valueOf: ValueOf = (key, index) => {
    if (index === undefined) return this.find(key).low;
    const { elements = [] } = this.find(key);
    const value = elements[Number(index) - 1];
    if (value !== undefined) return value;
    throw new FormatError(
      `there is no ${key.replace('[]', `[${index}]`)}, as the list has ${elements.length} elements.`,
    );
  };

  readonly boundsOf: BoundsOf = (key, index) => {
    const binding = this.find(key);
    const value = index && index.low === index.high ? binding.elements?.[Number(index.low) - 1] : undefined;
    return value === undefined ? binding : point(value);
  };

  /** A round's number is in no atom. */
  atomOf(key: string, index = 1n): number | undefined {
    const { atom } = this.find(key);
    return atom === undefined ? undefined : atom + Number(index) - 1;
  }

  define(key: string, { low, high }: Bounds, atom?: number): void {
    this.bindings.push({ key, low, high, atom });
  }

  defineList(key: string, { low, high }: Bounds, elements: readonly bigint[], atom: number): void {
    this.bindings.push({ key, low, high, atom, elements });
  }

  /** Does a task with one more name in force, if one is given. */
  with<T>(key: string | undefined, bounds: Bounds, task: () => T): T {
    const depth = this.bindings.length;
    if (key !== undefined) this.define(key, bounds);
    const result = task();
    this.close(depth);
    return result;
  }

  /** Starts the tallies of a block's conditions, or else of its running ones. Returns what `close` needs. */
  open(block: readonly FormatNode[], isRunning = false): number {
    const depth = this.bindings.length;
    for (const tally of talliesOf(block)) {
      if (Boolean(tally.isRunning) !== isRunning) continue;
      this.bindings.push({ key: keyOf(tally), tally, low: 0n, high: 0n });
      this.hasTallies = true;
    }
    return depth;
  }

  close(depth: number): void {
    while (this.bindings.length > depth) this.bindings.pop();
  }

  /** The tallies that an arrival may add to. */
  talliesFed(arrival: Arrival): Tally[] {
    if (!this.hasTallies) return [];
    const all = this.bindings.map(({ tally }) => tally).filter((tally) => tally !== undefined);
    return all.filter((tally) => addedTo(tally, arrival));
  }

  /** `exactly` is what one of the tallies gains, where the caller knows better. */
  add(arrival: Arrival, exactly?: { tally: Tally; gain: Bounds }): void {
    if (!this.hasTallies) return;
    this.bindings = this.bindings.map((binding) => {
      if (!binding.tally) return binding;
      const isKnown = exactly && keyOf(exactly.tally) === binding.key;
      const gain = isKnown ? exactly.gain : addedTo(binding.tally, arrival);
      return gain ? withBounds(binding, ON_BOUNDS['+'](binding, gain)) : binding;
    });
  }

  /** Lets each tally gain some more times what it has gained since an earlier state of this scope. */
  repeatSince(earlier: Scope, times: bigint): void {
    this.merge(earlier, (now, then) => point(now.low + times * (now.low - then.low)));
  }

  /** Whether each tally is as in another scope of the same depth. */
  hasTalliesOf(other: Scope): boolean {
    return this.bindings.every(({ tally, low, high }, index) => {
      const theirs = other.bindings[index];
      return !tally || (low === theirs?.low && high === theirs.high);
    });
  }

  /** Sets each tally from its value in another scope of the same depth. */
  merge(other: Scope, join: (own: Bounds, others: Bounds) => Bounds): void {
    this.bindings = this.bindings.map((own, index) =>
      own.tally ? withBounds(own, join(own, other.bindings[index] ?? own)) : own,
    );
  }
}

const tallies = new WeakMap<readonly FormatNode[], Tally[]>();

export function talliesOf(block: readonly FormatNode[]): Tally[] {
  return getOrAdd(tallies, block, () =>
    block.flatMap((node) => {
      if (node.kind === 'let') return talliesOf(node.body);
      const leaves = node.kind === 'where' ? leavesIn(node) : [];
      return leaves.filter((leaf): leaf is Tally => leaf.kind === 'sum' || leaf.kind === 'count');
    }),
  );
}
