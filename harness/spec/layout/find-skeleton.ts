import type { Expression } from '../../model/format.ts';
import { getOrAdd } from '../../util/memoize.ts';
import { combine, constant, shifted, variable, variablesUsed } from '../../format/language/expression.ts';
import { withNames } from '../rules/arithmetic.ts';
import { type Cursor, INTEGER, type Loop, type Part, roundOf, type Row, sizeBy, Survey } from './skeleton.ts';

/** The simplest skeleton is the one with the least cost. A count that explains something costs less than the thing spelt out. */
const COST = {
  row: 2,
  word: 2,
  list: 3,
  prefix: 2,
  fixedList: 11,
  openList: 24,
  triangle: 9,
  command: 13,
  loop: 2,
  statedLoop: 4,
  fixedLoop: 9,
  untilLine: 5,
  untilEnd: 12,
  reuse: 1,
  most: 96,
};
/** The search ends after this much work, with the best so far. */
const MOST_LINES = 150_000;
/** Finding what may come next takes as long as reading this many lines. */
const LINES_PER_STEP = 5;
const BOUND_STEP = 4;
const SMALL_SLACK = 3;
const MOST_DEPTH = 3;
const MOST_NAMES = 8;
const SENTINEL = /^((0|-1|0\.0+)( |$))+$|^(#|\*|\.|end|END|EOI|# 0 0|\*\*\*)$/;

interface Option<T> {
  value: T;
  cost: number;
}

/** A block so far: its parts, and where it leaves each input. */
interface Progress {
  parts: Part[];
  cursors: readonly Cursor[];
  cost: number;
  used: readonly string[];
}

/** The expressions that might count something, over the numbers read so far. */
function sizesOver(names: readonly string[], used: readonly string[]): Option<Expression>[] {
  const options = names.slice(-MOST_NAMES).flatMap((name, index, all) => {
    const own = variable(name);
    const forms: [Expression, number][] = [
      [own, 0],
      [shifted(own, -1n), 2],
      [shifted(own, 1n), 7],
      [shifted(own, -2n), 9],
      [combine('*', constant(2), own), 4],
      [combine('^', constant(2), own), 6],
      ...all
        .slice(index, index + 2)
        .map((other): [Expression, number] => [combine('*', own, variable(other)), 6]),
      ...all
        .slice(index + 1, index + 2)
        .map((other): [Expression, number] => [combine('+', own, variable(other)), 6]),
    ];
    return forms.map(([value, cost]) => ({ value, cost: cost + COST.reuse * Number(used.includes(name)) }));
  });
  return options.sort((a, b) => a.cost - b.cost);
}

/** The sizes over the first words of a row, which are known here by their columns alone. */
const SIZES_OVER_COLUMNS = [[], ['0'], ['0', '1']].map((columns) => sizesOver(columns, []));

function ownSizes(
  words: readonly string[],
  rowId: number,
  fits: (size: Expression, values: Cursor['values']) => boolean,
): Option<Expression>[] {
  const values = new Map(
    words.flatMap((word, column) => (INTEGER.test(word) ? [[`${column}`, BigInt(word)]] : [])),
  );
  const sizes = SIZES_OVER_COLUMNS[words.length]?.filter(({ value }) => fits(value, values)) ?? [];
  return sizes.map(({ value, cost }) => ({
    value: withNames(value, (column) => variable(`${rowId}.${column}`)),
    cost,
  }));
}

/** The numbers that every input has read so far. */
function namesAt(cursors: readonly Cursor[]): string[] {
  return [...(cursors[0]?.values.keys() ?? [])].filter(
    (name) => !name.startsWith('#') && cursors.every(({ values }) => values.has(name)),
  );
}

/** The bodies of a loop whose rows grow or shrink by one in each round. */
function triangles({ id, count }: Loop, rowId: number): Row[] {
  if (count === 'open') return [];
  const round = variable(roundOf({ id }));
  const left = combine('-', count, round);
  return [round, shifted(left, 1n)].map((tail) => ({ kind: 'row', id: rowId, width: 0, tail }));
}

export interface Skeleton {
  parts: Part[];
  cost: number;
}

/** What a statement tells the search. */
interface Guidance {
  /** Set if it has given a layout already. */
  isHurried?: boolean;
  /** The fixed numbers of lines that it speaks of. */
  statedLines?: readonly number[];
  /** Set if the input holds several tests. Where nothing counts them, they run to its end. */
  hasTests?: boolean;
}

class SkeletonSearch {
  #bound = 0;
  #work = 0;
  #ids = 0;
  readonly #sizes = new Map<string, Option<Expression>[]>();
  readonly #mostWork: number;
  readonly #statedLines: readonly number[];
  readonly #hasTests: boolean;

  constructor({ isHurried = false, statedLines = [], hasTests = false }: Guidance) {
    this.#hasTests = hasTests;
    this.#mostWork = isHurried ? MOST_LINES / 10 : MOST_LINES;
    this.#statedLines = statedLines;
  }

  /** Those that cost less than a bound, which falls to `slack` over the least so far. The work may run out first. */
  under(bound: number, slack: number, cursors: readonly Cursor[]): Skeleton[] {
    this.#bound = bound;
    const found: Skeleton[] = [];
    for (const { parts, cursors: ends, cost } of this.#blocks({ parts: [], cursors, cost: 0, used: [] }, 0)) {
      if (!ends.every(({ at, lines }) => at === lines.length)) continue;
      found.push({ parts, cost });
      this.#bound = Math.min(this.#bound, cost + slack);
    }
    return found.sort((a, b) => a.cost - b.cost);
  }

  #sizesOver(names: readonly string[], used: readonly string[]): Option<Expression>[] {
    const reused = names.filter((name) => used.includes(name));
    return getOrAdd(this.#sizes, `${names.join()} ${reused.join()}`, () => sizesOver(names, reused));
  }

  /** Every way to go on with a block. */
  *#blocks(sofar: Progress, depth: number): Generator<Progress> {
    if (sofar.cost + COST.row >= this.#bound || this.#work > this.#mostWork) return;
    this.#work += LINES_PER_STEP;
    for (const { value: part, cost, used } of this.#parts(sofar, depth)) {
      if (cost >= this.#bound || this.#work > this.#mostWork) continue;
      const survey = new Survey();
      const cursors = sofar.cursors.flatMap((cursor) => survey.run([part], cursor) ?? []);
      this.#work += survey.lines + 1;
      if (cursors.length < sofar.cursors.length) continue;
      const next = { parts: [...sofar.parts, part], cursors, cost, used };
      yield next;
      if (cursors.some(({ at, lines }) => at < lines.length)) yield* this.#blocks(next, depth);
    }
  }

  *#parts(sofar: Progress, depth: number): Generator<Option<Part> & Pick<Progress, 'used'>> {
    const usedWith = (size: Row['tail']): string[] => [
      ...sofar.used,
      ...(typeof size === 'object' ? variablesUsed(size) : []),
    ];
    const [rows, loops] = [this.#rows(sofar, depth), depth < MOST_DEPTH ? this.#loops(sofar, depth) : []];
    const options: Option<Row | Loop>[] = [...rows, ...loops];
    for (const { value, cost } of options.sort((a, b) => a.cost - b.cost)) {
      if (value.kind === 'row') {
        yield { value, cost: sofar.cost + cost, used: usedWith(value.tail) };
        continue;
      }
      // A body is looked for in the first rounds, and must then read all the others.
      const { count } = value;
      const cursors = sofar.cursors.filter(({ values }) => count === 'open' || sizeBy(count, values) > 0);
      const start = { parts: [], cursors, cost: sofar.cost + cost, used: usedWith(count) };
      if (start.cost + COST.row + COST.word >= this.#bound || this.#work > this.#mostWork) continue;
      for (const row of triangles(value, this.#ids++)) {
        yield { value: { ...value, body: [row] }, cost: start.cost + COST.triangle, used: start.used };
      }
      for (const body of this.#blocks(start, depth + 1)) {
        yield { value: { ...value, body: body.parts }, cost: body.cost, used: body.used };
      }
    }
  }

  #rows({ cursors, used, parts, cost: spent }: Progress, depth: number): Option<Row>[] {
    const id = this.#ids++;
    const row = (width: number, tail: Row['tail'], cost: number): Option<Row> => ({
      value: { kind: 'row', id, width, tail },
      cost,
    });
    const first = cursors.find(({ at, lines }) => at < lines.length);
    const length = first?.lines[first.at]?.length;
    if (!first || length === undefined) return [];
    const widths = [0, 1, 2].filter(
      (width) => width <= length && spent + COST.row + COST.list + COST.word * width < this.#bound,
    );
    const lists = widths.flatMap((width) => {
      const fits = (size: Expression, values: Cursor['values']): boolean =>
        width + sizeBy(size, values) === length;
      const sizes =
        width > 0
          ? ownSizes(first.lines[first.at]?.slice(0, width) ?? [], id, fits)
          : this.#sizesOver(namesAt(cursors), used).filter(({ value }) => fits(value, first.values));
      return sizes.map(({ value, cost }) =>
        row(width, value, COST.row + COST.list + 2 * cost + (width && COST.prefix + COST.word * width)),
      );
    });
    const command = { value: { kind: 'row', id, width: 0, isCommand: true } as const, cost: COST.command };
    return [
      length > 6
        ? row(0, constant(length), COST.fixedList + COST.row)
        : row(length, undefined, Math.min(COST.row + COST.word * length, COST.fixedList + COST.row)),
      ...lists,
      ...(depth > 0 && parts.length === 0 && used.length > 0 ? [command] : []),
      row(0, 'open', COST.openList),
    ];
  }

  #loops({ cursors, used, parts, cost: spent }: Progress, depth: number): Option<Loop>[] {
    const id = this.#ids++;
    const loop = (count: Loop['count'], cost: number, end?: string): Option<Loop> => ({
      value: { kind: 'loop', id, count, end, body: [] },
      cost,
    });
    const stated = this.#statedLines.map((lines) => loop(constant(lines), COST.statedLoop));
    // Any other loop that is all of another's body is one loop of their product.
    if (depth > 0 && parts.length === 0) return depth === 1 ? stated : [];
    const room = this.#bound - spent - COST.loop - COST.row - COST.word;
    const left = cursors.map(({ at, lines }) => lines.length - at);
    const fits = (size: Expression): boolean => {
      const counts = cursors.map(({ values }) => sizeBy(size, values));
      return (
        counts.every((count, index) => count >= 0 && count <= (left[index] ?? 0)) &&
        counts.some((count) => count > 0)
      );
    };
    const counted = this.#sizesOver(namesAt(cursors), used)
      .filter(({ value, cost }) => cost < room && fits(value))
      .map(({ value, cost }) => loop(value, COST.loop + cost));
    const [end = '', otherEnd] = new Set(cursors.map(({ lines }) => lines.at(-1)?.join(' ')));
    const [fixed = 0, otherLeft] = new Set(left);
    return [
      ...counted,
      ...stated,
      ...(depth === 0 && otherEnd === undefined && SENTINEL.test(end) && left.some((count) => count > 2)
        ? [loop('open', COST.untilLine, end)]
        : []),
      ...(depth === 0 && otherLeft === undefined && fixed > 1 ? [loop(constant(fixed), COST.fixedLoop)] : []),
      ...(depth === 0
        ? [loop('open', this.#hasTests && parts.length === 0 ? COST.untilLine + 1 : COST.untilEnd)]
        : []),
    ];
  }
}

/**
 * The simplest skeleton that reads all of some inputs, and then those that cost up to `slack` more. The bound on cost
 * rises in steps, so that a simple one is found before time goes to intricate ones.
 */
export function findSkeletons(
  cursors: readonly Cursor[],
  slack: number,
  guidance: Guidance = {},
): Skeleton[] {
  const search = new SkeletonSearch(guidance);
  for (let bound = BOUND_STEP; bound <= COST.most; bound += BOUND_STEP) {
    const [best] = search.under(bound, 0, cursors);
    if (!best) continue;
    // The near ones come first, in case the work runs out.
    const slacks = slack > 0 ? [SMALL_SLACK, slack] : [];
    const [near = [], far = []] = slacks.map((more) => search.under(best.cost + more, more, cursors));
    return [best, ...near, ...far.filter(({ cost }) => cost >= best.cost + SMALL_SLACK)];
  }
  return [];
}
