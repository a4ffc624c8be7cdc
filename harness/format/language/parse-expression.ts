import type { Expression, Tally } from '../../model/format.ts';
import { suggest } from '../../util/suggest.ts';
import { combine, constant, EACH, lengthKey, listKey, variable } from './expression.ts';
import { FormatError, type Tokens } from './tokens.ts';

const MOST_DEPTH = 50;

/** The keys of the names that an expression may use. Only a condition may have tallies, of the names in `tallied`. */
export interface Vocabulary {
  known: readonly string[];
  tallied?: readonly string[];
}

function undefinedName(word: string, known: readonly string[]): FormatError {
  if (known.includes(listKey(word))) {
    return new FormatError(`${word} is a list. Write ${word}[1] for its first element.`);
  }
  if (known.includes(lengthKey(word))) {
    return new FormatError(`${word} is a string. Write ${lengthKey(word)} for its length.`);
  }
  const names = known.filter((key) => !key.endsWith(listKey('')));
  const cure = names.length > 0 ? suggest(word, names) : `Write ${word} = LOW..HIGH.`;
  return new FormatError(`"${word}" is not defined before this. ${cure}`);
}

function parseNumber(word: string): Expression {
  const [digits = '', zeros = '0'] = word.replaceAll('_', '').split(/e/i);
  if (digits.includes('.')) throw new FormatError('a decimal can only be a bound, as in 0.00..9.99.');
  if (/^0\d\d$/.test(digits)) {
    throw new FormatError('a comma separates items. Write 100000, 100_000 or 10^5.');
  }
  return combine('*', constant(BigInt(digits)), combine('^', constant(10), constant(BigInt(zeros))));
}

/** Whole-number arithmetic of any size. */
export function parseExpression(tokens: Tokens, { known, tallied }: Vocabulary): Expression {
  let depth = 0;

  function chain(operators: ('+' | '-' | '*' | '/' | '%')[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator; (operator = tokens.accept(...operators));) left = combine(operator, left, operand());
    return left;
  }

  function sum(): Expression {
    if (++depth > MOST_DEPTH) {
      throw new FormatError(`brackets are nested over the limit of ${MOST_DEPTH} deep.`);
    }
    const expression = chain(['+', '-'], () => chain(['*', '/', '%'], signed));
    depth--;
    return expression;
  }

  function signed(): Expression {
    if (tokens.accept('-')) return combine('-', constant(0), signed());
    const base = primary();
    return tokens.accept('^') ? combine('^', base, signed()) : base;
  }

  /** Takes `length(S)`, `len(S)` or `|S|` if it comes next, and gives its key. */
  function acceptLength(keys: readonly string[]): string | undefined {
    const isCall = tokens.peek(1) === '(' && tokens.accept('length', 'len') !== undefined;
    if (!isCall && !(tokens.peek() === '|' && tokens.peek(2) === '|')) return undefined;
    tokens.next();
    const name = tokens.next();
    if (!keys.includes(lengthKey(name))) {
      throw new FormatError(`no string before this is named "${name}". Write ${name} = 1..9 chars in "a-z".`);
    }
    tokens.expect(isCall ? ')' : '|');
    return lengthKey(name);
  }

  function element(name: string): Expression {
    if (!known.includes(listKey(name))) {
      throw new FormatError(`no list before this is named "${name}". Write ${name} = N ints in LOW..HIGH.`);
    }
    const index = sum();
    tokens.expect(']');
    return { kind: 'element', name, index };
  }

  function tally(kind: Tally['kind']): Tally {
    if (!tallied) throw new FormatError(`${kind}() belongs in a "where".`);
    const word = kind === 'count' ? tokens.acceptQuoted() : undefined;
    if (word !== undefined) return { kind, word };
    const name = acceptLength(tallied) ?? tokens.next();
    if (!tallied.includes(name)) throw undefinedName(name, tallied);
    if (kind === 'sum' || !tokens.accept(',')) return { kind, name };
    const value = sum();
    if (value.kind !== 'number') throw new FormatError('count() takes a fixed number, as in count(A, 0).');
    return { kind, name, word: String(value.value) };
  }

  function bracketed(): Expression {
    const call = tokens.accept('min', 'max', 'gcd', 'abs', 'sum', 'count');
    tokens.expect('(');
    if (call === 'sum' || call === 'count') return tally(call);
    const first = sum();
    if (call === 'abs') return combine(call, first, constant(0));
    if (call) tokens.expect(',');
    return call ? combine(call, first, sum()) : first;
  }

  function primary(): Expression {
    if (
      tokens.peek() === '(' ||
      (tokens.peek(1) === '(' && /^(min|max|gcd|abs|sum|count)$/i.test(tokens.peek()))
    ) {
      const inner = bracketed();
      tokens.expect(')');
      return inner;
    }
    const length = acceptLength(known);
    if (length) return variable(length);
    if (!/^[\p{L}\d]/u.test(tokens.peek())) throw tokens.unexpected('a number or a name');
    const word = tokens.next();
    if (/^\d/.test(word)) return parseNumber(word);
    if (tokens.accept('[')) return element(word);
    if (known.includes(word)) return variable(word);
    if (tallied && known.includes(listKey(word))) {
      return { kind: 'element', name: word, index: variable(EACH) };
    }
    throw undefinedName(word, known);
  }

  return sum();
}
