const FIRST_LINES = 8;
const LAST_LINES = 12;
const READ_BYTES = 4096;

/** The start and the end of a conversation. `>` marks the solution's lines, and `<` the interactor's. */
export class Transcript {
  readonly #lines: string[] = [];
  #omitted = 0;
  /** Whose last line is still unfinished. */
  #open: string | undefined;

  add(sign: '<' | '>', chunk: Buffer): void {
    const text = chunk.toString('utf8', 0, READ_BYTES);
    for (const [index, line] of text.replace(/\n$/, '').split('\n').entries()) {
      const start = index === 0 && this.#open === sign ? this.#lines.pop() : `${sign} `;
      this.#lines.push(`${start}${line}`.slice(0, 160));
    }
    this.#open = text.endsWith('\n') ? undefined : sign;
    this.#omitted += this.#lines.splice(FIRST_LINES, this.#lines.length - FIRST_LINES - LAST_LINES).length;
  }

  toString(): string {
    return (this.#omitted > 0 ? this.#lines.toSpliced(FIRST_LINES, 0, '…') : this.#lines).join('\n');
  }
}
