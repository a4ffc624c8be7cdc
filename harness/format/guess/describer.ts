import type { Count, Item, List, Statement } from '../../model/format.ts';
import { constant, extentOf, printExpression, variablesUsed } from '../expression.ts';
import {
  type Cell,
  cellsAt,
  groupsOf,
  itemFor,
  lengthField,
  lengthOf,
  numbersIn,
  type Setting,
  stringsIn,
} from './columns.ts';
import { Draft } from './draft.ts';
import { edgesFor } from './graphs.ts';
import { INTEGER, type Loop, type Part, type Row, type Sighting, type Survey } from './skeleton.ts';

const MOST_COMMANDS = 3;

/** Gives each part of a skeleton the narrowest description that its sightings allow. */
export class Describer implements Setting {
  readonly draft = new Draft();
  readonly counts = new Set<string>();
  readonly #survey: Survey;

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  #sightingsOf({ id }: Row): Sighting[] {
    return this.#survey.sightings.get(id) ?? [];
  }

  findCounts(parts: readonly Part[]): void {
    for (const part of parts) {
      const size = part.kind === 'loop' ? part.count : part.tail;
      for (const name of typeof size === 'object' ? variablesUsed(size) : []) this.counts.add(name);
      if (part.kind === 'loop') this.findCounts(part.body);
      for (let column = 0; part.kind === 'row' && column < part.width; column++) {
        const counter = lengthOf(cellsAt(this.#sightingsOf(part), column), `${part.id}.${column}`);
        if (counter) this.counts.add(counter);
      }
    }
  }

  /** A list of numbers, with the traits that all of its sightings have. */
  #list(
    id: string,
    lists: readonly (readonly Cell[])[],
    count: () => Count,
    size: Row['tail'],
  ): (() => List) | undefined {
    const { draft } = this;
    const field = lists.flat().length > 0 ? numbersIn(id, lists.flat(), this) : undefined;
    if (!field) return undefined;
    const all = lists.map((cells) => cells.map(({ word }) => BigInt(word.replace('.', ''))));
    const isTelling = all.some(({ length }) => length > 2);
    const sorted = draft.trait(
      'sorted',
      isTelling && all.every((values) => values.every((value, at) => value >= (values[at - 1] ?? value))),
    );
    const distinct = draft.trait(
      'distinct',
      isTelling && all.every((values) => new Set(values).size === values.length),
    );
    return () => {
      const list = draft.numbers(field, {
        kind: 'list' as const,
        count: count(),
        sorted: sorted.isOn,
        distinct: distinct.isOn,
      });
      const isPermutation =
        distinct.isOn &&
        !sorted.isOn &&
        typeof size === 'object' &&
        printExpression(extentOf(list)) === printExpression(draft.spelt(size));
      return isPermutation ? Object.assign(list, { shape: 'permutation' as const }) : list;
    };
  }

  #words(id: string, sightings: readonly Sighting[], from: number, width: number): (() => Item)[] {
    return Array.from({ length: width - from }, (_, at) =>
      itemFor(
        `${id}.${from + at}`,
        cellsAt(sightings, from + at),
        this,
        at > 0 ? `${id}.${from + at - 1}` : undefined,
      ),
    );
  }

  #commands({ id }: Row, sightings: readonly Sighting[]): () => Item[] {
    const keys = [...new Set(sightings.map(({ words: [key = ''] }) => key))].sort();
    const alternatives = keys.map((key) => {
      const own = sightings
        .filter(({ words }) => words[0] === key)
        .map((sighting) => {
          const named = sighting.words.flatMap((word, at) =>
            INTEGER.test(word) ? [[`${id}.${key}.${at}`, BigInt(word)] as const] : [],
          );
          return { ...sighting, values: new Map([...sighting.values, ...named]) };
        });
      const value = INTEGER.test(key) ? constant(BigInt(key)) : key;
      return [
        (): Item => ({ kind: 'constant', value }),
        ...this.#words(`${id}.${key}`, own, 1, own[0]?.words.length ?? 1),
      ];
    });
    return () => [{ kind: 'choice', alternatives: alternatives.map((items) => items.map((item) => item())) }];
  }

  /** Lines of one width are still commands if they all start with one of a few words, or with 1, 2 or 3. */
  #areCommands({ id, width, tail }: Row, sightings: readonly Sighting[]): boolean {
    const keys = new Set(sightings.map(({ words: [key = ''] }) => key));
    const areFew = keys.size > 1 && keys.size <= MOST_COMMANDS && sightings.length >= 2 * keys.size;
    const areCodes =
      width > 2 &&
      [...keys].every((key) => /^[0-3]$/.test(key)) &&
      sightings.some(({ words }) => Number(words[1]) > 3 || Number(words[2]) > 3);
    return (
      areFew &&
      !tail &&
      width > 1 &&
      !this.counts.has(`${id}.0`) &&
      (areCodes || [...keys].every((key) => /^\D/.test(key) && !/^-\d/.test(key)))
    );
  }

  #items(row: Row, isRound: boolean): () => Item[] {
    const { id, width, tail } = row;
    const sightings = this.#sightingsOf(row);
    if (row.isCommand || (isRound && this.#areCommands(row, sightings))) {
      return this.#commands(row, sightings);
    }
    const items = this.#words(String(id), sightings, 0, width);
    if (tail) {
      const lists = sightings.map(({ words, values }) =>
        words.slice(width).map((word) => ({ word, values })),
      );
      const isNumeric = lists.flat().every(({ word }) => /^-?\d/.test(word));
      const length =
        tail === 'open' && isNumeric
          ? lengthField(
              `${id}.length`,
              lists.map((cells) => cells.length),
              this.draft,
            )
          : undefined;
      const count = (): Count =>
        length
          ? this.draft.numbers(length, { name: undefined })
          : this.draft.spelt(tail === 'open' ? constant(0) : tail);
      const lines = sightings.map(({ words, values }) => ({ word: words.slice(width).join(' '), values }));
      items.push(this.#list(`${id}.list`, lists, count, tail) ?? stringsIn(`${id}.text`, lines, this));
    }
    return () => (items.length > 0 ? items.map((item) => item()) : [{ kind: 'constant', value: '' }]);
  }

  #loop({ id, count, body }: Loop): () => Statement {
    const { draft } = this;
    const length =
      count === 'open' ? lengthField(`${id}.rounds`, this.#survey.rounds.get(id) ?? [], draft) : undefined;
    const spelt = (): Count =>
      length
        ? draft.numbers(length, { name: undefined })
        : draft.spelt(count === 'open' ? constant(0) : count);
    const [only] = body.length === 1 && body[0]?.kind === 'row' ? [body[0]] : [];
    const sightings = only ? this.#sightingsOf(only) : [];
    const groups = groupsOf(sightings);

    const edges = only && count !== 'open' && edgesFor(count, only, sightings, this);
    if (edges) return edges;
    const isColumn = only?.width === 1 && !only.tail && !lengthOf(cellsAt(sightings, 0), `${only.id}.0`);
    const column =
      isColumn &&
      this.#list(
        `${only.id}.0`,
        groups.map((group) => cellsAt(group, 0)),
        spelt,
        count,
      );
    if (column) return () => Object.assign(column(), { isColumn: true });

    const areDistinct = groups.every(
      (group) => new Set(group.map(({ words }) => words.join(' '))).size === group.length,
    );
    const isGrid = only?.width === 1 && !isColumn;
    const mayDiffer = only !== undefined && only.width > 0 && !only.tail && !isGrid;
    const distinct = draft.trait('distinct', mayDiffer && areDistinct && sightings.length > 2);
    const statements = this.block(body, only !== undefined);
    return () => ({ kind: 'repeat', count: spelt(), distinct: distinct.isOn, body: statements() });
  }

  block(parts: readonly Part[], isRound = false): () => Statement[] {
    const makers = parts.flatMap((part): (() => Statement)[] => {
      if (part.kind === 'row') {
        const items = this.#items(part, isRound);
        return [() => ({ kind: 'line', items: items() })];
      }
      const end = part.end?.split(' ').map((word): Item => ({
        kind: 'constant',
        value: INTEGER.test(word) ? constant(BigInt(word)) : word,
      }));
      return [this.#loop(part), ...(end ? [(): Statement => ({ kind: 'line', items: end })] : [])];
    });
    return () => makers.map((make) => make());
  }
}
