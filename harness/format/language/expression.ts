import type { Expression, ListElement, Operator, Range, Tally } from '../../model/format.ts';
import { getOrAdd } from '../../util/memoize.ts';
import { type Bounds, gcd, isPowerTooLarge, max, min, ON_BOUNDS, point, remainder } from './bounds.ts';
import { FormatError, inQuotes } from './tokens.ts';

/** Look a name up by its key. An element of a list comes with its index. */
export type ValueOf = (key: string, index?: bigint) => bigint;
export type BoundsOf = (key: string, index?: Bounds) => Bounds;

/** A list's bare name stands for each of its elements in turn. Their index has this name, which no format can spell. */
export const EACH = '#';

function power(base: bigint, exponent: bigint): bigint {
  if (exponent >= 0n && !isPowerTooLarge(base, exponent)) return base ** exponent;
  throw new FormatError(`${base}^${exponent} is out of range.`);
}

function divisor(value: bigint): bigint {
  if (value === 0n) throw new FormatError('the format divides by zero.');
  return value;
}

const OPERATORS: Record<Operator, (a: bigint, b: bigint) => bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / divisor(b),
  '%': (a, b) => remainder(a, divisor(b)),
  abs: (a, b) => max(a - b, b - a),
  '^': power,
  min,
  max,
  gcd,
};

export function constant(value: bigint | number): Expression {
  return { kind: 'number', value: BigInt(value) };
}

export function variable(name: string): Expression {
  return { kind: 'name', name };
}

export function combine(operator: Operator, left: Expression, right: Expression): Expression {
  if (left.kind === 'number' && right.kind === 'number') {
    return constant(OPERATORS[operator](left.value, right.value));
  }
  return { kind: 'operation', operator, left, right };
}

export function shifted(expression: Expression, by: bigint): Expression {
  return by === 0n ? expression : combine(by < 0n ? '-' : '+', expression, constant(by < 0n ? -by : by));
}

/** How many numbers a range holds. */
export function extentOf({ low, high }: Range): Expression {
  return low.kind === 'number' ? shifted(high, 1n - low.value) : shifted(combine('-', high, low), 1n);
}

/** A string's length is a value with this name. */
export function lengthKey(name: string): string {
  return `length(${name})`;
}

export function listKey(name: string): string {
  return `${name}[]`;
}

function printTally({ kind, name, word }: Tally): string {
  return `${kind}(${name === undefined ? inQuotes(word ?? '') : word === undefined ? name : `${name}, ${word}`})`;
}

/** What an expression reads from the input. */
export type Operand = Tally | ListElement | { kind: 'name'; name: string };

/** What a name, a list or a tally is known by. */
export function keyOf(operand: Operand): string {
  if (operand.kind === 'name') return operand.name;
  if (operand.kind === 'element') return listKey(operand.name);
  return operand.isRunning ? `${printTally(operand)} so far` : printTally(operand);
}

export function isEach(leaf: Expression): leaf is ListElement {
  return leaf.kind === 'element' && leaf.index.kind === 'name' && leaf.index.name === EACH;
}

/** An element is a leaf, and so are the leaves of its index. */
export function leavesOf(expression: Expression): Expression[] {
  if (expression.kind === 'element') return [expression, ...leavesOf(expression.index)];
  return expression.kind === 'operation'
    ? [...leavesOf(expression.left), ...leavesOf(expression.right)]
    : [expression];
}

/** What an expression's arithmetic works on, which leaves out any index. */
export function operandsOf(expression: Expression): Operand[] {
  if (expression.kind === 'number') return [];
  return expression.kind === 'operation'
    ? [...operandsOf(expression.left), ...operandsOf(expression.right)]
    : [expression];
}

const names = new WeakMap<Expression, string[]>();

export function variablesUsed(expression: Expression): string[] {
  return getOrAdd(names, expression, () => [
    ...new Set(leavesOf(expression).flatMap((leaf) => (leaf.kind === 'name' ? leaf.name : []))),
  ]);
}

export function evaluate(expression: Expression, valueOf: ValueOf): bigint {
  if (expression.kind === 'number') return expression.value;
  if (expression.kind === 'element') return valueOf(keyOf(expression), evaluate(expression.index, valueOf));
  if (expression.kind !== 'operation') return valueOf(keyOf(expression));
  return OPERATORS[expression.operator](
    evaluate(expression.left, valueOf),
    evaluate(expression.right, valueOf),
  );
}

/** All that an expression can be. */
export function enclose(expression: Expression, boundsOf: BoundsOf): Bounds {
  if (expression.kind === 'number') return point(expression.value);
  if (expression.kind === 'element') return boundsOf(keyOf(expression), enclose(expression.index, boundsOf));
  if (expression.kind !== 'operation') return boundsOf(keyOf(expression));
  return ON_BOUNDS[expression.operator](
    enclose(expression.left, boundsOf),
    enclose(expression.right, boundsOf),
  );
}

const PRECEDENCE: Record<Operator, number> = {
  '+': 1,
  '-': 1,
  '*': 2,
  '/': 2,
  '%': 2,
  '^': 3,
  min: 4,
  max: 4,
  abs: 4,
  gcd: 4,
};

/** A round number is spelt as statements spell it. */
function spellNumber(value: bigint): string {
  const [, sign = '', digit, zeros = ''] = /^(-?)([1-9])(0{5,})$/.exec(String(value)) ?? [];
  return digit ? `${sign}${digit === '1' ? '' : `${digit}*`}10^${zeros.length}` : String(value);
}

/** It is put in brackets unless it binds at least as tightly as `least`. */
export function printExpression(expression: Expression, least = 0): string {
  if (expression.kind === 'number') {
    const text = least > 1 ? String(expression.value) : spellNumber(expression.value);
    return expression.value < 0n && least > 1 ? `(${text})` : text;
  }
  if (expression.kind === 'name') return expression.name;
  if (expression.kind === 'element') {
    const { name, index } = expression;
    return isEach(expression) ? name : `${name}[${printExpression(index)}]`;
  }
  if (expression.kind !== 'operation') return printTally(expression);
  const { operator, left, right } = expression;
  if (operator === 'abs') {
    const isPlain = right.kind === 'number' && right.value === 0n;
    return `abs(${printExpression(isPlain ? left : combine('-', left, right))})`;
  }
  const own = PRECEDENCE[operator];
  if (own === 4) return `${operator}(${printExpression(left)}, ${printExpression(right)})`;
  const sign = operator === '%' ? ' % ' : operator;
  const text = printExpression(left, own + Number(operator === '^')) + sign + printExpression(right, own + 1);
  return own < least ? `(${text})` : text;
}
