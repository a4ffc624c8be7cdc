import type { Count, Expression, Item, Range } from '../model/format.ts';
import type { Parser } from './construct.ts';
import { parseChars } from './constructs/chars.ts';
import { parseAlternatives } from './constructs/choice.ts';
import { isDecimalRange, parseNumbers } from './constructs/int.ts';
import { parseJoined } from './constructs/joined.ts';
import { parseList, parseShapedList } from './constructs/list.ts';
import { constant, variablesUsed } from './expression.ts';
import { parseExpression } from './parse-expression.ts';
import { FormatError, type Tokens } from './tokens.ts';

const MOST_DEPTH = 50;

/** What the lines of a format learn from those before them. */
export interface Names {
  /** Those in scope. */
  known: string[];
  /** All so far, for tallies. */
  tallied: string[];
  sizes: Set<string>;
}

/** How many words an item always takes, if that is fixed. */
function isOneWord({ kind }: Item): boolean {
  return kind === 'int' || kind === 'constant' || kind === 'joined';
}

/** Parses the expressions and items of one line. */
export class LineParser implements Parser {
  readonly tokens: Tokens;
  readonly #names: Names;
  #depth = 0;

  constructor(tokens: Tokens, names: Names) {
    this.tokens = tokens;
    this.#names = names;
  }

  expression(use?: 'size' | 'condition'): Expression {
    const { known, tallied } = this.#names;
    const expression = parseExpression(this.tokens, use === 'condition' ? { known, tallied } : { known });
    return use === 'size' ? this.#asSize(expression) : expression;
  }

  #asSize<T extends Count>(count: T): T {
    for (const name of variablesUsed('kind' in count ? count : count.high)) this.#names.sizes.add(name);
    return count;
  }

  range(low = this.expression()): Range {
    this.tokens.expect('..');
    return { low, high: this.expression() };
  }

  #valueOrRange(): Count {
    const first = this.expression();
    return this.tokens.peek() === '..' ? this.range(first) : first;
  }

  count(): Count {
    return this.#asSize(this.#valueOrRange());
  }

  labels(): Range {
    const count = this.count();
    return 'kind' in count ? { low: constant(1), high: count } : count;
  }

  declare(name: string, as: 'value' | 'tallied'): void {
    if (!/^\p{L}/u.test(name)) throw new FormatError(`"${name}" cannot be a name.`);
    if (as === 'value') this.#names.known.push(name);
    this.#names.tallied.push(name);
  }

  scoped<T>(parse: () => T): T {
    const { length } = this.#names.known;
    const result = parse();
    this.#names.known.length = length;
    return result;
  }

  /** Items, or if there is a `|` among them one choice. */
  itemsOrChoice(isChoice = false): Item[] {
    const { length } = this.#names.known;
    const first = this.items();
    if (!isChoice && this.tokens.peek() !== '|') return first;
    this.#names.known.length = length;
    return [parseAlternatives(this, first)];
  }

  items(): Item[] {
    if (++this.#depth > MOST_DEPTH) {
      throw new FormatError(`brackets are nested over the limit of ${MOST_DEPTH} deep.`);
    }
    const items = [this.#item()];
    while (this.tokens.accept(',')) items.push(this.#item());
    for (const [index, item] of items.entries()) {
      if (item.kind !== 'list') continue;
      const rest = items.slice(index + 1);
      if (item.isColumn && (items.length > 1 || this.#depth > 1 || this.tokens.peek() !== '')) {
        throw new FormatError('a list that is "one per line" must have its line to itself.');
      }
      if ('kind' in item.count || rest.length === 0) continue;
      if (!rest.every(isOneWord)) {
        throw new FormatError('only single values can follow a list whose length is not stated.');
      }
      item.until = { kind: 'line', items: rest };
    }
    this.#depth--;
    return items;
  }

  #item(): Item {
    const { tokens } = this;
    if (tokens.peek(1) !== '=') return this.#unnamedItem();
    const name = tokens.next();
    tokens.next();
    const item = this.#unnamedItem();
    if (item.kind !== 'int' && item.kind !== 'list') {
      throw new FormatError(`only a range or a list can have a name. Write ${name} = LOW..HIGH.`);
    }
    if (!item.places) this.declare(name, item.kind === 'int' ? 'value' : 'tallied');
    return { ...item, name };
  }

  #unnamedItem(): Item {
    const { tokens } = this;
    const word = tokens.acceptQuoted();
    if (word !== undefined) return { kind: 'constant', value: word };
    if (isDecimalRange(tokens)) return { kind: 'int', ...parseNumbers(this) };
    if (tokens.opensItems()) {
      tokens.next();
      const [choice] = this.itemsOrChoice(true);
      tokens.expect(')');
      if (choice) return choice;
    }
    const special = parseJoined(this) ?? parseShapedList(this);
    if (special) return special;

    const head = this.#valueOrRange();
    const counted = parseChars(this, head) ?? parseList(this, head);
    if (counted) this.#asSize(head);
    if (!counted && /^\p{L}/u.test(tokens.peek()) && 'kind' in head) {
      throw tokens.unexpected('"..", "ints in" or "chars in"');
    }
    return (
      counted ??
      ('kind' in head ? { kind: 'constant', value: head } : { kind: 'int', ...parseNumbers(this, head) })
    );
  }
}
