import type { Expression } from '../model/format.ts';
import { suggest } from '../util/suggest.ts';
import { FormatError, type Tokens } from './tokens.ts';

const MOST_BITS = 100_000;

function power(base: bigint, exponent: bigint): bigint {
  if (exponent >= 0n && base.toString(2).length * Number(exponent) <= MOST_BITS) return base ** exponent;
  throw new FormatError(`${base}^${exponent} is out of range.`);
}

function divide(a: bigint, b: bigint): bigint {
  if (b === 0n) throw new FormatError('the format divides by zero.');
  return a / b;
}

const OPERATORS = {
  '+': (a: bigint, b: bigint) => a + b,
  '-': (a: bigint, b: bigint) => a - b,
  '*': (a: bigint, b: bigint) => a * b,
  '/': divide,
  '^': power,
  min: (a: bigint, b: bigint) => (a < b ? a : b),
  max: (a: bigint, b: bigint) => (a > b ? a : b),
};

export const { min, max } = OPERATORS;

export function clamp(value: bigint, low: bigint, high: bigint): bigint {
  return max(low, min(value, high));
}

export function constant(value: bigint): Expression {
  return { names: [], evaluate: () => value };
}

export function combine(operator: keyof typeof OPERATORS, a: Expression, b: Expression): Expression {
  const apply = OPERATORS[operator];
  const names = [...new Set([...a.names, ...b.names])];
  const evaluate: Expression['evaluate'] = (valueOf) => apply(a.evaluate(valueOf), b.evaluate(valueOf));
  return names.length > 0 ? { names, evaluate } : constant(evaluate(() => 0n));
}

/** Whole-number arithmetic of any size over the variables in `known`. */
export function parseExpression(tokens: Tokens, known: readonly string[]): Expression {
  function chain(operators: ('+' | '-' | '*' | '/')[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator; (operator = tokens.accept(...operators));) left = combine(operator, left, operand());
    return left;
  }

  const sum = (): Expression => chain(['+', '-'], () => chain(['*', '/'], signed));

  function signed(): Expression {
    if (tokens.accept('-')) return combine('-', constant(0n), signed());
    const base = primary();
    return tokens.accept('^') ? combine('^', base, signed()) : base;
  }

  function after(sign: string): Expression {
    tokens.expect(sign);
    return sum();
  }

  function primary(): Expression {
    const call = tokens.peek(1) === '(' ? tokens.accept('min', 'max') : undefined;
    if (call || tokens.peek() === '(') {
      const inner = call ? combine(call, after('('), after(',')) : after('(');
      tokens.expect(')');
      return inner;
    }
    if (!/^[\p{L}\d]/u.test(tokens.peek())) throw tokens.unexpected('a number or a name');
    const word = tokens.next();
    if (/^\d/.test(word)) {
      const [digits = '', zeros = '0'] = word.replaceAll('_', '').split(/e/i);
      if (/^0\d\d$/.test(digits)) {
        throw new FormatError('a comma separates items. Write 100000, 100_000 or 10^5.');
      }
      return constant(BigInt(digits) * power(10n, BigInt(zeros)));
    }
    if (known.includes(word)) return { names: [word], evaluate: (valueOf) => valueOf(word) };
    throw new FormatError(
      `"${word}" is not defined before this. ${known.length > 0 ? suggest(word, known) : `Write ${word} = LOW..HIGH.`}`,
    );
  }

  return sum();
}
