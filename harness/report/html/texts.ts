import { getOrAdd } from '../../util/memoize.ts';
import { Markup, markup } from './markup.ts';

/** The whole inputs and outputs of a page. Each is stored once, however many places show it. */
export class Texts {
  readonly #numbers = new Map<string, number>();
  /** How much they add to the page. */
  bytes = 0;

  numberOf(text: string): number {
    return getOrAdd(this.#numbers, text, () => {
      this.bytes += Buffer.byteLength(asJson(text));
      return this.#numbers.size;
    });
  }

  toMarkup(): Markup {
    return markup`<script type="application/json" id="texts">${new Markup(asJson([...this.#numbers.keys()]))}</script>`;
  }
}

/** With no `<`, nothing in it can end the element that holds it. */
function asJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
