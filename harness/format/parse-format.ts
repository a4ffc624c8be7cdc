import type { Chars, Edges, Expression, Format, Item, Range, Statement } from '../model/format.ts';
import { combine, constant, parseExpression } from './expression.ts';
import { FormatError, Tokens } from './tokens.ts';

const ONE = constant(1n);

/** `a-z` is a range. A `-` at either end stands for itself. */
function alphabetOf(quoted: string): string[] {
  const letters = [
    ...quoted
      .slice(1, -1)
      .replaceAll(/\\(.)/gu, '$1')
      .matchAll(/(.)-(.)|./gu),
  ].flatMap(([whole, from, to]) => {
    if (!from || !to) return whole;
    const [first = 0, last = 0] = [from, to].map((letter) => letter.codePointAt(0));
    if (first > last) throw new FormatError(`the range ${whole} runs backwards. For a plain -, put it last.`);
    return Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset));
  });
  if (letters.length === 0) throw new FormatError('the alphabet is empty.');
  return [...new Set(letters)];
}

function sizeOf({ low, high }: Range): Expression {
  return combine('+', combine('-', high, low), ONE);
}

/** Parses one line. The variables that it defines are added to `known`, and those that it counts with to `sizes`. */
class LineParser {
  readonly #tokens: Tokens;
  readonly #known: string[];
  readonly #sizes: Set<string>;

  constructor(tokens: Tokens, known: string[], sizes: Set<string>) {
    this.#tokens = tokens;
    this.#known = known;
    this.#sizes = sizes;
  }

  /** `block` parses the indented lines below. */
  statement(block: (known: string[]) => Statement[]): Statement {
    const tokens = this.#tokens;
    if (tokens.accept('repeat')) {
      const count = this.#asSize(this.#expression());
      tokens.expect(':');
      const known = [...this.#known];
      const body = tokens.peek()
        ? [new LineParser(tokens, known, this.#sizes).statement(block)]
        : block(known);
      return { kind: 'repeat', count, body };
    }
    const isGraph = tokens.peek().toLowerCase() === 'tree' || tokens.includes('edges');
    const statement: Statement = isGraph ? this.#edges() : { kind: 'line', items: this.#items() };
    tokens.expect('');
    return statement;
  }

  #expression(): Expression {
    return parseExpression(this.#tokens, this.#known);
  }

  #asSize(count: Expression): Expression {
    for (const name of count.names) this.#sizes.add(name);
    return count;
  }

  #range(low = this.#expression()): Range {
    this.#tokens.expect('..');
    return { low, high: this.#expression() };
  }

  /** `N` stands for `1..N`. */
  #labels(): Range {
    const first = this.#expression();
    const range = this.#tokens.peek() === '..' ? this.#range(first) : { low: ONE, high: first };
    this.#asSize(range.high);
    return range;
  }

  #adjectives<Word extends string>(...words: Word[]): Set<Word> {
    const found = new Set<Word>();
    for (let word; (word = this.#tokens.accept(...words));) found.add(word);
    return found;
  }

  #edges(): Edges {
    const tokens = this.#tokens;
    const count = tokens.accept('tree') ? undefined : this.#asSize(this.#expression());
    const traits = count
      ? this.#adjectives('simple', 'connected', 'directed', 'acyclic')
      : new Set(['connected', 'acyclic']);
    if (count) tokens.expect('edges');
    tokens.expect('on');
    const vertices = this.#labels();
    return {
      kind: 'edges',
      ...vertices,
      count: count ?? combine('-', sizeOf(vertices), ONE),
      extras: tokens.accept(',') ? this.#items() : [],
      simple: traits.has('simple'),
      connected: traits.has('connected'),
      directed: traits.has('directed'),
      acyclic: traits.has('acyclic'),
    };
  }

  #items(): Item[] {
    const item = this.#item();
    return this.#tokens.accept(',') ? [item, ...this.#items()] : [item];
  }

  #item(): Item {
    const tokens = this.#tokens;
    if (tokens.peek(1) === '=') {
      const name = tokens.next();
      tokens.next();
      const range = this.#range();
      this.#known.push(name);
      return { kind: 'int', name, ...range };
    }
    if (tokens.accept('permutation')) {
      tokens.expect('of');
      const range = this.#labels();
      return {
        kind: 'list',
        ...range,
        count: sizeOf(range),
        sorted: false,
        distinct: true,
        permutation: true,
      };
    }

    const first = this.#expression();
    if (tokens.peek() === '..') {
      const range = this.#range(first);
      return tokens.accept('chars') ? this.#chars(range) : { kind: 'int', name: undefined, ...range };
    }
    const count = this.#asSize(first);
    if (tokens.accept('chars')) return this.#chars(count);
    const traits = this.#adjectives('sorted', 'distinct');
    if (!tokens.accept('ints')) throw tokens.unexpected('"..", "ints in" or "chars in"');
    tokens.expect('in');
    return {
      kind: 'list',
      ...this.#range(),
      count,
      sorted: traits.has('sorted'),
      distinct: traits.has('distinct'),
      permutation: false,
    };
  }

  #chars(count: Chars['count']): Chars {
    this.#tokens.expect('in');
    if (!/^".*"$/.test(this.#tokens.peek())) {
      throw this.#tokens.unexpected('an alphabet in double quotes, such as "a-z"');
    }
    return { kind: 'chars', count, alphabet: alphabetOf(this.#tokens.next()) };
  }
}

/** Throws a FormatError with the line at fault. */
export function parseFormat(text: string): Format {
  const lines = text
    .split('\n')
    .map((line, index) => ({ number: index + 1, indent: line.search(/\S/), tokens: new Tokens(line) }))
    .filter(({ tokens }) => tokens.peek() !== '');
  const sizes = new Set<string>();
  let current = 1;

  function block(known: string[], outerIndent: number): Statement[] {
    const statements: Statement[] = [];
    const indent = lines[0]?.indent ?? 0;
    for (let line; (line = lines[0]) && line.indent > outerIndent;) {
      current = line.number;
      if (line.indent !== indent) {
        throw new FormatError('this line does not line up with the ones before it.');
      }
      lines.shift();
      statements.push(new LineParser(line.tokens, known, sizes).statement((inner) => block(inner, indent)));
    }
    if (statements.length === 0) {
      throw new FormatError('expected a line that describes input, indented under any "repeat".');
    }
    return statements;
  }

  try {
    return { statements: block([], -1), sizes };
  } catch (error) {
    if (error instanceof FormatError) error.line = current;
    throw error;
  }
}
