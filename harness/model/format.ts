/** A parsed `format`: the one description of a problem's input. docs/stress.md gives its spelling. */

export interface Expression {
  /** The variables that it reads. */
  names: readonly string[];
  evaluate(valueOf: (name: string) => bigint): bigint;
}

export interface Range {
  low: Expression;
  high: Expression;
}

export interface Int extends Range {
  kind: 'int';
  name: string | undefined;
}

export interface List extends Range {
  kind: 'list';
  count: Expression;
  sorted: boolean;
  distinct: boolean;
  permutation: boolean;
}

export interface Chars {
  kind: 'chars';
  /** A range is a length that the input does not state. */
  count: Expression | Range;
  alphabet: readonly string[];
}

export type Item = Int | List | Chars;

export interface Line {
  kind: 'line';
  items: readonly Item[];
}

export interface Repeat {
  kind: 'repeat';
  count: Expression;
  body: readonly Statement[];
}

/** One edge to a line. The range is that of the vertices, and `extras` follow the two ends. */
export interface Edges extends Range {
  kind: 'edges';
  count: Expression;
  extras: readonly Item[];
  simple: boolean;
  connected: boolean;
  directed: boolean;
  acyclic: boolean;
}

export type Statement = Line | Repeat | Edges;

export interface Format {
  statements: readonly Statement[];
  /** The variables that say how much there is of something. */
  sizes: ReadonlySet<string>;
}
