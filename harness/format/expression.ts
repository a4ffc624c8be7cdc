import type { Expression, Operator, Range, Tally } from '../model/format.ts';
import { getOrAdd } from '../util/memoize.ts';
import { type Bounds, isPowerTooLarge, max, min, ON_BOUNDS, point } from './bounds.ts';
import { FormatError, inQuotes } from './tokens.ts';

function power(base: bigint, exponent: bigint): bigint {
  if (exponent >= 0n && !isPowerTooLarge(base, exponent)) return base ** exponent;
  throw new FormatError(`${base}^${exponent} is out of range.`);
}

function divide(a: bigint, b: bigint): bigint {
  if (b === 0n) throw new FormatError('the format divides by zero.');
  return a / b;
}

const OPERATORS: Record<Operator, (a: bigint, b: bigint) => bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': divide,
  '^': power,
  min,
  max,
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

/** What a name or a tally is known by. */
export function keyOf(leaf: Tally | { kind: 'name'; name: string }): string {
  if (leaf.kind === 'name') return leaf.name;
  const { kind, name, word } = leaf;
  return `${kind}(${name === undefined ? inQuotes(word ?? '') : word === undefined ? name : `${name}, ${word}`})`;
}

export function leavesOf(expression: Expression): Expression[] {
  return expression.kind === 'operation'
    ? [...leavesOf(expression.left), ...leavesOf(expression.right)]
    : [expression];
}

const names = new WeakMap<Expression, string[]>();

export function variablesUsed(expression: Expression): string[] {
  return getOrAdd(names, expression, () => [
    ...new Set(leavesOf(expression).flatMap((leaf) => (leaf.kind === 'name' ? leaf.name : []))),
  ]);
}

export function evaluate(expression: Expression, valueOf: (key: string) => bigint): bigint {
  if (expression.kind === 'number') return expression.value;
  if (expression.kind !== 'operation') return valueOf(keyOf(expression));
  return OPERATORS[expression.operator](
    evaluate(expression.left, valueOf),
    evaluate(expression.right, valueOf),
  );
}

/** All that an expression can be. */
export function enclose(expression: Expression, boundsOf: (key: string) => Bounds): Bounds {
  if (expression.kind === 'number') return point(expression.value);
  if (expression.kind !== 'operation') return boundsOf(keyOf(expression));
  return ON_BOUNDS[expression.operator](
    enclose(expression.left, boundsOf),
    enclose(expression.right, boundsOf),
  );
}

const PRECEDENCE: Record<Operator, number> = { '+': 1, '-': 1, '*': 2, '/': 2, '^': 3, min: 4, max: 4 };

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
  if (expression.kind !== 'operation') return keyOf(expression);
  const { operator, left, right } = expression;
  const own = PRECEDENCE[operator];
  if (own === 4) return `${operator}(${printExpression(left)}, ${printExpression(right)})`;
  const text =
    printExpression(left, own + Number(operator === '^')) + operator + printExpression(right, own + 1);
  return own < least ? `(${text})` : text;
}
