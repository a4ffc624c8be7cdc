/** Words are joined this many at a time, since millions of short strings keep the garbage collector busy. */
const CHUNK = 1024;

/** The text of an input, as a walk spells it out. */
export class Writer {
  /** Whether words go without spaces between them. */
  isJoined = false;
  readonly #parts: string[] = [];
  #separator = '';

  /** A place in the text, which holds until `compact` is given an earlier one. */
  get place(): number {
    return this.#parts.length;
  }

  textFrom(place: number): string {
    return this.#parts.slice(place).join('');
  }

  /** Joins what follows a place, if that is enough, and gives the place to go on from. */
  compact(place: number): number {
    return this.place > place + CHUNK ? this.#parts.push(this.#parts.splice(place).join('')) : place;
  }

  /** Gives a function that takes back all that is written from now on. */
  mark(): () => void {
    const before = [this.place, this.#separator] as const;
    return () => void ([this.#parts.length, this.#separator] = before);
  }

  word(word: string): void {
    this.#parts.push(this.#separator + word);
    this.#separator = this.isJoined ? '' : ' ';
  }

  /** With `isColumn`, each word ends its line. */
  words<T>(values: readonly T[], spell: (value: T) => string, isColumn = false): void {
    for (let from = 0; from < values.length; from += CHUNK) {
      const words = values.slice(from, from + CHUNK).map(spell);
      this.word(words.join(isColumn ? '\n' : this.isJoined ? '' : ' '));
      if (isColumn) this.endLine();
    }
  }

  /** Puts a space before the next word, even after joined ones. */
  endWord(): void {
    this.#separator = ' ';
  }

  endLine(): void {
    this.#parts.push('\n');
    this.#separator = '';
  }
}
