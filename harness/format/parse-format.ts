import type { Expression, Format, FormatNode, Item, List, Repeat, Statement } from '../model/format.ts';
import { parseEdges } from './constructs/edges.ts';
import { parseWhere } from './constructs/where.ts';
import { leavesOf } from './expression.ts';
import { LineParser, type Names } from './parse-line.ts';
import { FormatError, Tokens } from './tokens.ts';

/** The comment on a line whose bounds the guesser is not sure of begins with this. */
export const GUESS_MARK = 'a guess';

const MOST_LINES = 2000;
const MOST_DEPTH = 50;

interface SourceLine {
  number: number;
  indent: number;
  tokens: Tokens;
}

/** Whether a statement's own count is left for the line after it to end. */
function isOpen(statement: Statement | undefined): statement is Repeat | List {
  return (statement?.kind === 'repeat' || statement?.kind === 'list') && !('kind' in statement.count);
}

function isAmbiguous(node: FormatNode): boolean {
  if (node.kind === 'line' || node.kind === 'edges') {
    return (node.kind === 'line' ? node.items : node.extras).some(isAmbiguous);
  }
  if (node.kind === 'repeat') return !('kind' in node.count) || node.body.some(isAmbiguous);
  if (node.kind === 'constant') return typeof node.value === 'string' && !/^\S+( \S+)*$/.test(node.value);
  if (node.kind === 'list') return !('kind' in node.count);
  if (node.kind === 'chars') {
    return node.alphabet.some((letter) => /\s/.test(letter)) || !('kind' in node.count);
  }
  return node.kind !== 'int' && node.kind !== 'where';
}

/** A limit on the sum of a number that each round has once is about all the rounds, so it moves out of the repeat. */
function spansRounds(statement: Statement, body: readonly Statement[], known: readonly string[]): boolean {
  if (statement.kind !== 'where' || !statement.relation.startsWith('<')) return false;
  const { left, right } = statement;
  const isOwn = (item: Item): boolean =>
    item.kind === 'int' && left.kind === 'sum' && item.name === left.name;
  const isOuter = (leaf: Expression): boolean =>
    leaf.kind === 'number' || (leaf.kind === 'name' && known.includes(leaf.name));
  return (
    body.some((line) => line.kind === 'line' && line.items.some(isOwn)) && leavesOf(right).every(isOuter)
  );
}

/** Parses statements, and the blocks that indentation makes of them. */
class BlockParser {
  readonly names: Names = { known: [], tallied: [], sizes: new Set() };
  readonly places = new Map<FormatNode, number>();
  readonly #lines: SourceLine[] = [];
  current = 1;
  #depth = 0;

  load(text: string): void {
    for (const [index, line] of text.split('\n').entries()) {
      this.current = index + 1;
      const tokens = new Tokens(line);
      if (tokens.peek() !== '') this.#lines.push({ number: index + 1, indent: line.search(/\S/), tokens });
      if (this.#lines.length > MOST_LINES) {
        throw new FormatError(`it is over the limit of ${MOST_LINES} lines.`);
      }
    }
    this.current = 1;
  }

  /** The lines indented past `outerIndent`. */
  block(outerIndent: number, indent = this.#lines[0]?.indent ?? 0): Statement[] {
    const statements: Statement[] = [];
    for (let line; (line = this.#lines[0]) && line.indent > outerIndent;) {
      this.current = line.number;
      if (line.indent !== indent) {
        throw new FormatError('this line does not line up with the ones before it.');
      }
      this.#lines.shift();
      statements.push(...this.#statement(line, outerIndent));
    }
    if (statements.length === 0) {
      throw new FormatError('expected a line that describes input, indented under any "repeat".');
    }
    return statements;
  }

  #nested<T>(parse: () => T): T {
    if (++this.#depth > MOST_DEPTH) {
      throw new FormatError(`"repeat" and "let" are nested over the limit of ${MOST_DEPTH} deep.`);
    }
    const result = parse();
    this.#depth--;
    return result;
  }

  #repeat(parser: LineParser, line: SourceLine): Statement[] {
    const { tokens } = parser;
    const count = parser.count();
    const distinct = tokens.accept('distinct') !== undefined;
    tokens.expect(':');
    const all = parser.scoped(() =>
      this.#nested(() => (tokens.peek() ? this.#statement(line, line.indent) : this.block(line.indent))),
    );
    const outer = all.filter((statement) => spansRounds(statement, all, this.names.known));
    return [
      { kind: 'repeat', count, distinct, body: all.filter((statement) => !outer.includes(statement)) },
      ...outer,
    ];
  }

  #statement(line: SourceLine, outerIndent: number): Statement[] {
    const { tokens } = line;
    const parser = new LineParser(tokens, this.names);
    const isName = tokens.peek(1) === '=' || this.names.known.includes(tokens.peek());
    const keyword = tokens.accept('repeat') ?? (isName ? undefined : tokens.accept('let', 'where'));
    const statements =
      keyword === 'repeat' ? this.#repeat(parser, line) : [this.#plain(keyword, parser, line, outerIndent)];
    tokens.expect('');
    if (statements[0]) this.places.set(statements[0], line.number);
    return statements;
  }

  #plain(
    keyword: 'let' | 'where' | undefined,
    parser: LineParser,
    line: SourceLine,
    outerIndent: number,
  ): Statement {
    const { tokens } = parser;
    if (keyword === 'where') return parseWhere(parser);
    if (keyword === 'let') {
      const name = tokens.next();
      tokens.expect('=');
      const range = parser.range();
      tokens.expect('');
      parser.declare(name, 'value');
      return { kind: 'let', name, ...range, body: this.#nested(() => this.block(outerIndent, line.indent)) };
    }
    if (tokens.peek().toLowerCase() === 'tree' || tokens.includes('edges')) {
      return parseEdges(parser);
    }
    const items = parser.itemsOrChoice();
    return items[0]?.kind === 'list' && items[0].isColumn ? items[0] : { kind: 'line', items };
  }

  /** Tells each count that is not stated which line ends it. Only the last of the whole format may have none. */
  linkEnds(statements: readonly Statement[], isLast: boolean): void {
    const reading = statements.filter(({ kind }) => kind !== 'where');
    for (const [index, statement] of reading.entries()) {
      const next = reading[index + 1];
      if (statement.kind === 'let' || statement.kind === 'repeat') {
        this.linkEnds(statement.body, isLast && statement.kind === 'let');
      }
      if (!isOpen(statement) || (!next && isLast)) continue;
      this.current = this.places.get(statement) ?? 1;
      if (next?.kind !== 'line') {
        throw new FormatError(
          'a count that is not stated needs a plain line after it, such as "0, 0", or the end of the input.',
        );
      }
      statement.until = next;
    }
  }
}

/** Throws a FormatError with the line at fault. */
export function parseFormat(text: string): Format {
  const parser = new BlockParser();
  try {
    parser.load(text);
    const statements = parser.block(-1);
    parser.linkEnds(statements, true);
    return {
      text,
      statements,
      lines: parser.places,
      sizes: parser.names.sizes,
      isAmbiguous: statements.some(isAmbiguous),
      hasGuessedBounds: new RegExp(`#\\s*${GUESS_MARK}\\b`, 'i').test(text),
    };
  } catch (error) {
    if (error instanceof FormatError) error.line = parser.current;
    throw error;
  }
}
