import { bytesOf } from '../compare/bytes.ts';
import type { Recipe } from '../format/make/shapes/style.ts';
import type { Data, Maker } from '../model/problem.ts';

/** An input to try. It never changes. */
export type Input = Readonly<{
  data: Data;
  /** A stored case's own answer. Without one, the reference gives it. */
  answer?: Data | undefined;
  /** An `extreme` one is there to test the limits, and so is timed with the machine to itself. */
  kind: 'stored' | 'small' | 'extreme';
  /** What it has yet to pass: the format and then the problem's other rules, those `rules` alone, or nothing. */
  validation: 'all' | 'rules' | 'none';
  /** Where it came from, and the same in words. */
  maker: Maker;
  origin: string;
  /** The styles that the format drew it in, and the same in words. */
  recipe?: Recipe | undefined;
  shape?: string | undefined;
  /** Whether it measures about as much as the largest input of the format. */
  isFullSize?: boolean;
  /** Set if it is far below full size, and is there to learn how far the reference reaches. */
  isProbe?: boolean;
  /** Set for the failure of an earlier search. */
  isRemembered?: boolean;
  /** Set, for a second look, if a reference or a checker has found its outputs right. */
  isVouchedFor?: boolean;
}>;

/** One that a format has made, and so fits it. */
export function madeInput(text: string, origin: string, facts?: Partial<Input>): Input {
  return { data: { text }, kind: 'small', validation: 'rules', maker: 'format', origin, ...facts };
}

/** The text of an input or an answer, unless it is in a file. */
export function inlineText(data: Data | undefined): string | undefined {
  return data && 'text' in data ? data.text : undefined;
}

export function lengthOf({ data }: Input): number {
  return 'text' in data ? data.text.length : bytesOf(data).size;
}

/** A valid input, to be run once more in another way. */
export function validated(input: Input): Input {
  return { ...input, validation: 'none' };
}
