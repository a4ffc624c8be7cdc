import type { Expression, Format, FormatNode, Numbers, Range, Statement, Where } from '../../model/format.ts';
import { type Bounds, min } from '../bounds.ts';
import { printNumbers } from '../constructs/int.ts';
import { isStatement, printFormat } from '../constructs/registry.ts';
import { combine, constant, enclose, printExpression, variable } from '../expression.ts';
import { GUESS_MARK, parseFormat } from '../parse-format.ts';
import type { Field, Trait } from './field.ts';

const COUNT_NAMES = 'NMKQ'.split('');
const VALUE_NAMES = 'ABCDEFGHIJLOPRSUVWXYZ'.split('');

/** A guessed format that can still be changed: through its fields, its traits and its limits on sums. */
export class Draft {
  /** In the order of the input. */
  readonly fields: Field[] = [];
  readonly traits: Trait[] = [];
  readonly sums = new Map<Field, bigint>();
  /** Letters that an input has just one of, such as the start in a grid. */
  readonly lone = new Map<string, Trait>();
  statements: () => Statement[] = () => [];
  #named = new Set<string>();
  readonly #names = new Map<string, string>();
  readonly #owners = new WeakMap<Range, Field>();

  add(field: Field): Field {
    this.fields.push(field);
    return field;
  }

  /** A trait is kept only if the samples have it. */
  trait(kind: Trait['kind'], isOn: boolean): Trait {
    const trait = { kind, isOn };
    if (isOn) this.traits.push(trait);
    return trait;
  }

  readonly boundsOf = (id: string): Bounds => {
    const field = this.fields.find((one) => one.id === id);
    const ceiling = field?.ceiling && enclose(field.ceiling, this.boundsOf).high;
    const highs = [field?.most, ceiling].filter((high) => high !== undefined);
    return { low: field?.least ?? 0n, high: highs.reduce(min, highs[0] ?? 0n) };
  };

  /** An expression over ids, with names in their place. */
  spelt(expression: Expression): Expression {
    if (expression.kind === 'operation') {
      return { ...expression, left: this.spelt(expression.left), right: this.spelt(expression.right) };
    }
    if (expression.kind !== 'name') return expression;
    this.#named.add(expression.name);
    return variable(this.#names.get(expression.name) ?? expression.name);
  }

  /** A field's range, with its name if it has or needs one. */
  numbers<T extends object>(field: Field, rest: T): Numbers & T {
    const { id, least, most, floor, ceiling, places } = field;
    const isAbove = floor && enclose(floor, this.boundsOf).low >= least;
    const isBelow = ceiling && (most === undefined || enclose(ceiling, this.boundsOf).high <= most);
    const low = floor
      ? isAbove
        ? this.spelt(floor)
        : combine('max', constant(least), this.spelt(floor))
      : constant(least);
    const cap = constant(most ?? least);
    const high = ceiling ? (isBelow ? this.spelt(ceiling) : combine('min', cap, this.spelt(ceiling))) : cap;
    const numbers = { low, high, name: this.#names.get(id), ...(places && { places }), ...rest };
    this.#owners.set(numbers, field);
    return numbers;
  }

  #nameFields(): void {
    this.#names.clear();
    const taken = new Set(this.fields.map(({ name }) => name));
    for (const { id, role, name } of this.fields.filter(
      (field) => field.name !== undefined || this.#named.has(field.id),
    )) {
      const free = [...(role === 'count' ? COUNT_NAMES : []), ...VALUE_NAMES].find(
        (letter) => !taken.has(letter),
      );
      this.#names.set(id, name ?? free ?? `X${taken.size}`);
      taken.add(this.#names.get(id));
    }
  }

  #remark(node: FormatNode): string | undefined {
    const rangesIn = (part: FormatNode): Range[] => {
      const own = [
        ...('low' in part ? [part] : []),
        ...('count' in part && part.count && !('kind' in part.count) ? [part.count] : []),
      ];
      const inner =
        'items' in part
          ? part.items
          : 'extras' in part
            ? part.extras
            : 'alternatives' in part
              ? part.alternatives.flat()
              : [];
      return [...own, ...inner.flatMap(rangesIn)];
    };
    const doubts = (isStatement(node) ? rangesIn(node) : []).flatMap((range) => {
      const { low, high } = this.#owners.get(range)?.isSure ?? { low: true, high: true };
      const text = printNumbers(range);
      return low && high ? [] : low ? `the top of ${text}` : high ? `the bottom of ${text}` : text;
    });
    return doubts.length > 0 ? `${GUESS_MARK}: ${[...new Set(doubts)].join(', ')}` : undefined;
  }

  #build(): Statement[] {
    const limits = [...this.sums].map(([{ id }, most]): Where => {
      const name = printExpression(this.spelt(variable(id)));
      return { kind: 'where', left: { kind: 'sum', name }, relation: '<=', right: constant(most) };
    });
    const counts = [...this.lone].flatMap(([word, { isOn }]): Where[] =>
      isOn ? [{ kind: 'where', left: { kind: 'count', word }, relation: '==', right: constant(1) }] : [],
    );
    return [...this.statements(), ...limits, ...counts];
  }

  /** A comment marks each bound that is only a guess. */
  toFormat(): Format {
    // The first pass finds which fields need a name.
    this.#named = new Set();
    this.#build();
    this.#nameFields();
    return parseFormat(printFormat(this.#build(), (node) => this.#remark(node)));
  }
}
