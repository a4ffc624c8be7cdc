import type { Format, FormatNode, Range } from '../model/format.ts';
import type { Random } from '../model/random.ts';
import { getOrAdd, memoize } from '../util/memoize.ts';
import { type Bounds, clamp, lastWhere, max, min, point } from './bounds.ts';
import { near, numberStyle, type PickNumber, uniform } from './styles.ts';
import { FormatError } from './tokens.ts';

/** After this many values, counts take their least, which keeps "T tests of N numbers each" within reason. */
const PLENTY = 2_000_000;
const TRIES = 20;

export interface Sizing {
  size: number;
  /**
   * `varied`: each count is anything up to `size`. `full`: each is as near to `size` as its bounds allow.
   * `growth`: each is `size`, even past a fixed upper bound, and values are never all alike.
   */
  mode: 'varied' | 'full' | 'growth';
}

/** Whether an input could still be finished if a value lay within some bounds. */
export type Outlook = (bounds: Bounds) => boolean;

/** The part of some bounds that an outlook allows. */
export function narrowed({ low, high }: Bounds, allows: Outlook): Bounds {
  const isForced = low < high && !allows({ low, high: high - 1n });
  const first = isForced
    ? high
    : min(high, lastWhere({ low: low - 1n, high }, (last) => !allows({ low, high: last })) + 1n);
  return {
    low: first,
    high: allows(point(high))
      ? high
      : lastWhere({ low: first, high }, (value) => allows({ low: value, high })),
  };
}

/** Picks a value that leaves a way to finish the input. */
export function steered(
  random: Random,
  bounds: Bounds,
  pick: PickNumber,
  allows: Outlook | undefined,
): bigint {
  let value = pick(bounds);
  if (!allows || allows(point(value))) return value;
  const inner = narrowed(bounds, allows);
  const aim = clamp(pick(inner), inner);
  for (let reach = 0; reach < TRIES; reach++) {
    if (allows(point((value = near(random, aim, reach, inner))))) return value;
  }
  throw new FormatError(`no number in ${bounds.low}..${bounds.high} meets the conditions after it.`);
}

/** The chance in one generated input. It keeps a style for each part of the format, which gives the input a character. */
export class Dice {
  readonly random: Random;
  readonly sizing: Sizing;
  readonly #sizes: ReadonlySet<string>;
  /** How many values have been drawn. */
  made = 0;
  /** How often the round at hand has been refused. Each time, its values get more room to differ. */
  refusals = 0;

  constructor({ sizes }: Format, random: Random, sizing: Sizing) {
    this.#sizes = sizes;
    this.random = random;
    this.sizing = sizing;
  }

  readonly #styles = new Map<FormatNode, PickNumber>();

  /** `choose` is asked once for each part of the format. */
  style(node: FormatNode, choose = (): PickNumber => numberStyle(this.random, this.sizing.size)): PickNumber {
    const isPlain = this.refusals > 1 || (this.sizing.mode === 'growth' && node.kind !== 'chars');
    return isPlain ? (bounds) => uniform(this.random, bounds) : getOrAdd(this.#styles, node, choose);
  }

  /** Whether a limit on a sum is shared out evenly, or goes to whatever comes first. */
  readonly isFair = memoize<FormatNode, boolean>(() => this.random.float() < 0.5);

  /** How to pick a named or unnamed number. */
  pickerFor(node: FormatNode & Range & { name?: string | undefined }): PickNumber {
    return node.name !== undefined && this.#sizes.has(node.name)
      ? (bounds) => this.size(bounds, node.high.kind === 'number')
      : this.style(node);
  }

  size(bounds: Bounds, isFixed: boolean): bigint {
    const { low, high } = bounds;
    const { mode } = this.sizing;
    const size = BigInt(this.sizing.size + (this.refusals >> 1));
    if (this.made > PLENTY && this.refusals === 0) return low;
    if (mode === 'growth' && isFixed) return max(low, size);
    if (mode !== 'varied' && this.refusals < 2) return clamp(size, bounds);
    const reach = { low, high: min(high, low > size ? low + size : size) };
    // The larger of two draws, since most bugs need a little room.
    return max(uniform(this.random, reach), this.random.float() < 0.5 ? low : uniform(this.random, reach));
  }
}
