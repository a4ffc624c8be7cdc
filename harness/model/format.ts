/** A parsed `format`: the one description of a problem's input. docs/format.md gives its spelling. */

/** `abs` is the distance between its two operands, so `abs(x)` has 0 for the second. */
export type Operator = '+' | '-' | '*' | '/' | '%' | '^' | 'min' | 'max' | 'abs' | 'gcd';
export type Relation = '==' | '!=' | '<' | '<=' | '>' | '>=';

/** A running total over a block: of the values with a name, or of how often a word or a value comes. */
export interface Tally {
  kind: 'sum' | 'count';
  name?: string;
  word?: string;
  /** In `where so far`, it runs over all the rounds up to this one. */
  isRunning?: boolean;
}

/** `K[i]`, where the first is `K[1]`. */
export interface ListElement {
  kind: 'element';
  name: string;
  index: Expression;
}

export type Expression =
  | { kind: 'number'; value: bigint }
  | { kind: 'name'; name: string }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression }
  | ListElement
  | Tally;

export interface Comparison {
  left: Expression;
  relation: Relation;
  right: Expression;
}

export type Condition = Comparison | { junction: 'and' | 'or'; parts: readonly Condition[] };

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

/** How the values of a list, or of a column, stand to each other. Equal neighbours are in order. */
export interface Order {
  sorted?: boolean;
  descending?: boolean;
  distinct?: boolean;
}

export type Place = 'first' | 'last' | 'border' | 'diagonal';

/** The cells of a list or a string that are not free: a number or a letter for some places, or those that a mirror fixes. */
export interface Fixed {
  values: Partial<Record<Place, Expression | string>>;
  /** Set if the places are those of the grid that it is a row of. */
  isGrid?: boolean;
  isSymmetric?: boolean;
}

/** Its order is that of its column: the values that it takes in the rounds of its loop. */
export interface Int extends Numbers, Order {
  kind: 'int';
  isPrime?: boolean;
}

/** A word, or a value that follows from earlier ones. */
export interface Constant {
  kind: 'constant';
  value: string | Expression;
}

export interface List extends Numbers, Order {
  kind: 'list';
  count: Count;
  /** No value comes twice in all the rounds of its loop. */
  isAllDistinct?: boolean;
  /** What its bounds call the number of the element at hand. */
  index?: string | undefined;
  /** What later lines require of each element. */
  conditions?: readonly Condition[];
  /** Whether later lines use its elements. */
  isKept?: boolean;
  fixed?: Fixed | undefined;
  /** In `parents`, each value is the parent of the next vertex, among those before it. */
  shape?: 'permutation' | 'parents';
  /** With a value on each line, it is a statement. */
  isColumn?: boolean;
  until?: Line | undefined;
}

export interface Chars {
  kind: 'chars';
  count: Count;
  name?: string | undefined;
  alphabet: readonly string[];
  distinct?: boolean;
  fixed?: Fixed | undefined;
  /** Text is words with single spaces between them. Its alphabet ends in the space. */
  isText?: boolean;
}

export interface Choice {
  kind: 'choice';
  name?: string | undefined;
  alternatives: readonly (readonly Item[])[];
}

/** Items with nothing between them. */
export interface Joined {
  kind: 'joined';
  name?: string | undefined;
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
  /** The name of a round's number, and the range that it goes through. */
  numbering?: (Range & { name: string }) | undefined;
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
  /** What rules call the two ends. */
  ends: readonly [string, string];
  extras: readonly Item[];
  simple: boolean;
  connected: boolean;
  directed: boolean;
  acyclic: boolean;
  /** The first end of each edge is less than the second. */
  ordered?: boolean;
}

/** A value that is not printed. Its body is the rest of its block. */
export interface Let extends Range {
  kind: 'let';
  name: string;
  body: readonly Statement[];
}

/** One that `isRunning` is about the rounds so far of the repeat that it is in. */
export type Where = Condition & { kind: 'where'; isRunning?: boolean };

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
}

export function childrenOf(node: FormatNode): readonly FormatNode[] {
  if ('body' in node) return node.body;
  if ('items' in node) return node.items;
  if ('extras' in node) return node.extras;
  return 'alternatives' in node ? node.alternatives.flat() : [];
}

/** Some nodes and all that they hold. */
export function nodesOf(nodes: readonly FormatNode[]): FormatNode[] {
  return nodes.flatMap((node) => [node, ...nodesOf(childrenOf(node))]);
}

export function hasOrder({ sorted, descending, distinct }: Order): boolean {
  return Boolean(sorted || descending || distinct);
}

/** Whether a node's values must suit those that it took in the earlier rounds of its loop. */
export function linksRounds(node: FormatNode): boolean {
  return node.kind === 'int' ? hasOrder(node) : node.kind === 'list' && node.isAllDistinct === true;
}
