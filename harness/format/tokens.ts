/** A fault in a format or in an input, with the line and column, counted from 1, where they are known. */
export class FormatError extends Error {
  line: number | undefined;
  column: number | undefined;
}

const TOKEN = /"(?:\\.|[^"\\])*"|#.*|\.\.|\d[\d_]*(?:e\d+)?|\p{L}[\p{L}\d_]*|\S/giu;

/** The words of one line of a format. Keywords may be in any letter case. */
export class Tokens {
  readonly #words: string[];

  constructor(line: string) {
    this.#words = (line.match(TOKEN) ?? []).filter((word) => !word.startsWith('#'));
  }

  peek(ahead = 0): string {
    return this.#words[ahead] ?? '';
  }

  includes(keyword: string): boolean {
    return this.#words.some((word) => word.toLowerCase() === keyword);
  }

  next(): string {
    return this.#words.shift() ?? '';
  }

  /** Takes the next word if it is one of these, and returns which. */
  accept<Word extends string>(...words: Word[]): Word | undefined {
    const found = words.find((word) => word === this.peek().toLowerCase());
    if (found !== undefined) this.next();
    return found;
  }

  expect(word: string): void {
    if (this.accept(word) === undefined) {
      throw this.unexpected(word ? `"${word}"` : 'a comma or the end of the line');
    }
  }

  unexpected(wanted: string): FormatError {
    return new FormatError(
      `expected ${wanted}, but found ${this.peek() ? `"${this.peek()}"` : 'the end of the line'}.`,
    );
  }
}
