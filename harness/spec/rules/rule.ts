import type { Expression } from '../../model/format.ts';
import { FormatError } from '../../format/language/tokens.ts';
import type { Field, Layout, Side } from '../input/layout.ts';
import type { Values } from '../input/values.ts';

/** One thing that every legal input keeps. */
export interface Rule {
  /** As the user would type it. Two rules with one text are the same. */
  text: string;
  /** The fields that it is about. */
  names: readonly string[];
  /** Asks whether an input may break it. */
  question: string;
  /** The truth, apart from any generator. */
  holds(values: Values): boolean;
  /** Changes a layout so that its inputs keep the rule. Gives false, and changes nothing, if a format cannot say it. */
  steer(layout: Layout): boolean;
  /** Set if it steers by putting another construct in the place of its fields, and so must come after the other rules. */
  isLast?: boolean;
  listsWords?: boolean;
  bound?: { key: string; sides: readonly Side[]; limit: Expression };
  /** The ways to go past it, each as the rules that take its place. By default it is just left out. */
  wider?: readonly string[][];
  /** Set for a rule about the reference's answer, which no input shows by itself. */
  allowsAnswer?: (answer: string) => boolean;
}

/** A rule that the inputs of some layout might keep. */
export interface Proposal {
  text: string;
  /** What a statement would say of it. See `RuleKind.topics`. */
  topic?: string;
  /** The letter or the number that it is about. */
  word?: string;
  /** How likely the samples would be to keep it if it were no rule. */
  chance: number;
}

/** How statements speak of some rules. Each phrase is the source of a pattern, as text/phrases.ts takes it. */
export interface Topic {
  /** Phrases that state the rule, in English and in Korean. */
  en?: string[];
  ko?: string[];
  /** The topics that those phrases state as well. */
  implies?: string[];
  /** Words that only suggest it, in a sentence that is not understood. */
  hint?: RegExp;
}

export interface RuleKind {
  /** A problem that has such a rule nearly always says so. With no word of it, a habit of this kind is a coincidence. */
  isAlwaysSaid?: true;
  /** Gives nothing if the text is not of this kind, and throws a FormatError if it is and cannot be used. */
  parse?(text: string, layout: Layout): Rule | undefined;
  /** Takes the rules of this kind out of a field, and gives their texts. It undoes `steer`. */
  take?(field: Field, layout: Layout): string[];
  /** The rules about a field that are worth holding against the samples. */
  propose?(field: Field, samples: readonly Values[], layout: Layout): Proposal[];
  topics?: Record<string, Topic>;
}

/** The field with a name, which must be of a kind that a rule can be about. */
export function fieldFor(
  layout: Layout,
  name: string,
  what: string,
  suits: (field: Field) => unknown,
): Field {
  const field = layout.field(name);
  if (field && suits(field)) return field;
  throw new FormatError(`${name} is not ${what}.`);
}

export function product(factors: readonly number[]): number {
  return factors.reduce((a, b) => a * b, 1);
}

export function allDiffer(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}
