/** A parsed `format`: the one description of a problem's input. docs/format.md gives its spelling. */

export type Operator = '+' | '-' | '*' | '/' | '^' | 'min' | 'max';
export type Relation = '==' | '!=' | '<' | '<=' | '>' | '>=';

/** A running total over a block: of the values with a name, or of how often a word or a value comes. */
export interface Tally {
  kind: 'sum' | 'count';
  name?: string;
  word?: string;
}

export type Expression =
  | { kind: 'number'; value: bigint }
  | { kind: 'name'; name: string }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression }
  | Tally;

export interface Range {
  low: Expression;
  high: Expression;
}

/** A range is a count that the input does not state. */
export type Count = Expression | Range;

/** With `places`, its bounds are in units of the last place. With `width`, it is padded with zeros. */
export interface Numbers extends Range {
  name?: string | undefined;
  places?: number;
  width?: number;
}

export interface Int extends Numbers {
  kind: 'int';
}

/** A word, or a value that follows from earlier ones. */
export interface Constant {
  kind: 'constant';
  value: string | Expression;
}

export interface List extends Numbers {
  kind: 'list';
  count: Count;
  sorted?: boolean;
  distinct?: boolean;
  /** In `parents`, each value is the parent of the next vertex, among those before it. */
  shape?: 'permutation' | 'parents';
  /** With a value on each line, it is a statement. */
  isColumn?: boolean;
  until?: Line | undefined;
}

export interface Chars {
  kind: 'chars';
  count: Count;
  alphabet: readonly string[];
  /** Text is words with single spaces between them. Its alphabet ends in the space. */
  isText?: boolean;
}

export interface Choice {
  kind: 'choice';
  alternatives: readonly (readonly Item[])[];
}

/** Items with nothing between them. */
export interface Joined {
  kind: 'joined';
  items: readonly Item[];
}

export type Item = Int | Constant | List | Chars | Choice | Joined;

export interface Line {
  kind: 'line';
  items: readonly Item[];
}

export interface Repeat {
  kind: 'repeat';
  count: Count;
  distinct?: boolean;
  body: readonly Statement[];
  /** The line after it, which ends a count that is not stated. */
  until?: Line | undefined;
}

/** One edge to a line. The range is that of the vertices, and `extras` follow the two ends. */
export interface Edges extends Range {
  kind: 'edges';
  /** A tree has none. */
  count: Expression | undefined;
  extras: readonly Item[];
  simple: boolean;
  connected: boolean;
  directed: boolean;
  acyclic: boolean;
}

/** A value that is not printed. Its body is the rest of its block. */
export interface Let extends Range {
  kind: 'let';
  name: string;
  body: readonly Statement[];
}

export interface Where {
  kind: 'where';
  left: Expression;
  relation: Relation;
  right: Expression;
}

export type Statement = Line | List | Repeat | Edges | Let | Where;
export type FormatNode = Statement | Item;

export interface Format {
  text: string;
  statements: readonly Statement[];
  /** Where each statement is in the text, from 1. */
  lines: ReadonlyMap<FormatNode, number>;
  /** The names that say how much there is of something. */
  sizes: ReadonlySet<string>;
  /** Whether a text that it makes might be read in another way. */
  isAmbiguous: boolean;
  /** Whether a line bears the mark that the guesser puts on a bound which it is not sure of. */
  hasGuessedBounds: boolean;
}
