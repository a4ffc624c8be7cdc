/** Turns a sketch into a layout, in which every value has a name. */
import type { Count, Expression, Item, List, Statement } from '../../model/format.ts';
import { hull } from '../../format/language/bounds.ts';
import { constant, variable, variablesUsed } from '../../format/language/expression.ts';
import { blankRange, type Field, INDEX, Layout } from '../input/layout.ts';
import { freshName } from '../lift.ts';
import { withNames } from '../rules/arithmetic.ts';
import { isAnyIndex, partsOfName } from '../text/maths.ts';
import { INTEGER, type Loop, mixesNumbersAndWords, type Part, roundOf, type Row } from './skeleton.ts';
import { keysOf, sizeOf, type Sketch, type Slot } from './slots.ts';

const KEYWORDS =
  /^(repeat|tree|edges|distinct|sorted|descending|all|ordered|joined|prime|let|where|min|max|gcd|sum|count|length|len|abs|in|on|is|or|and)$/i;

/** A field, under the name that the statement gives it. */
export interface Named {
  name: string | undefined;
  field: Field;
}

export interface Laid {
  layout: Layout;
  fields: Named[];
  /** What the layout does not say, or says from the samples alone. */
  guesses: string[];
}

/** `a_i` is spelt `a`, and `x_1` is spelt `x1`. A second value with one name gets a number. */
function namesOf({ slots, tests }: Sketch): Map<string, string> {
  const names = new Map<string, string>();
  const isFree = (name: string): boolean => !KEYWORDS.test(name) && ![...names.values()].includes(name);
  for (const { id, name } of slots.filter((slot) => slot.name !== undefined)) {
    const { base, index } = partsOfName(name ?? '');
    const plain = isAnyIndex(index) ? base : base + index.replaceAll(/\W/g, '');
    names.set(id, [plain, `${plain}2`, `${plain}3`].find(isFree) ?? `${plain}_${names.size}`);
  }
  // In `N M`, where M counts lines, N mostly counts what they are about.
  const [first, second] = slots;
  const size = second?.isCount && first?.row === second.row ? first : undefined;
  for (const { id, isCount, numbers, loops } of slots.filter((slot) => slot.name === undefined)) {
    const countsTests = tests !== undefined && isCount && loops.length === 0 && isFree('T');
    names.set(
      id,
      countsTests
        ? 'T'
        : freshName(isCount || (id === size?.id && numbers) ? 'size' : numbers ? 'value' : 'string', [
            ...names.values(),
          ]),
    );
  }
  return names;
}

export function fixedWord(word: string): Item {
  return { kind: 'constant', value: INTEGER.test(word) ? constant(BigInt(word)) : word };
}

/** A time or a date: numbers with the same signs between them in every sample. Each keeps to the range that was seen. */
function patternOf({ cells }: Slot): Item[] | undefined {
  const [signs = '', other] = new Set(cells.map(({ word }) => word.replaceAll(/\d{1,4}/g, '0')));
  if (other !== undefined || !/^0([-:/]0|\.0\.0)+$/.test(signs)) return undefined;
  return Array.from(signs, (sign, at): Item => {
    if (sign !== '0') return { kind: 'constant', value: sign };
    const words = cells.map(({ word }) => word.split(/\D/)[at / 2] ?? '');
    const { low, high } = hull(words.map(BigInt));
    const [width = 1, otherWidth] = new Set(words.map((word) => word.length));
    return {
      kind: 'int',
      low: constant(low),
      high: constant(high),
      width: otherWidth === undefined && width > 1 ? width : 0,
    };
  });
}

export function toLayout(sketch: Sketch): Laid {
  const names = namesOf(sketch);
  const guesses = new Set<string>();
  const spell = (size: Expression): Expression => withNames(size, (id) => variable(names.get(id) ?? INDEX));
  const countOf = (size: Expression | undefined): Count => (size ? spell(size) : blankRange());

  function itemOf(slot: Slot): Item {
    const { numbers, isList, row, cells, lengthBy } = slot;
    const name = names.get(slot.id);
    if (numbers) {
      const own = { name, places: numbers.places, ...blankRange() };
      return isList ? { kind: 'list', count: countOf(sizeOf(row)), ...own } : { kind: 'int', ...own };
    }
    const items = patternOf(slot);
    const isText = cells.some(({ word }) => word.includes(' '));
    if (items || (isText && sizeOf(row))) guesses.add(`the form of ${name}`);
    return items
      ? { kind: 'joined', name, items }
      : { kind: 'chars', name, count: countOf(lengthBy), alphabet: [], isText };
  }

  function lineOf(row: Row): Statement {
    const itemsOf = (key?: string): Item[] =>
      sketch.slots.filter((slot) => slot.row === row && slot.key === key).map(itemOf);
    const keys = row.isCommand ? keysOf(sketch.survey.sightings.get(row.id) ?? []) : [];
    if (mixesNumbersAndWords(keys)) guesses.add('the kinds of line');
    const items: Item[] = row.isCommand
      ? [{ kind: 'choice', alternatives: keys.map((key) => [fixedWord(key), ...itemsOf(key)]) }]
      : itemsOf();
    return { kind: 'line', items: items.length > 0 ? items : [fixedWord('')] };
  }

  function loopOf(loop: Loop): Statement[] {
    const body = blockOf(loop.body);
    const count = countOf(sizeOf(loop));
    const until =
      loop.end === undefined
        ? undefined
        : { kind: 'line' as const, items: loop.end.split(' ').map(fixedWord) };
    const [only, other] = body[0]?.kind === 'line' && body.length === 1 ? body[0].items : [];
    const sizes = sketch.slots.flatMap(({ row, lengthBy }) => [sizeOf(row) ?? [], lengthBy ?? []].flat());
    const isNumbered = sizes.some((size) => variablesUsed(size).includes(roundOf(loop)));
    const numbering =
      isNumbered && 'kind' in count ? { name: INDEX, low: constant(1), high: count } : undefined;
    const column: List | undefined =
      only?.kind === 'int' && !other ? { ...only, kind: 'list', count, until, isColumn: true } : undefined;
    return [column ?? { kind: 'repeat', count, numbering, body, until }, ...(until ? [until] : [])];
  }

  function blockOf(parts: readonly Part[]): Statement[] {
    return parts.flatMap((part) => (part.kind === 'row' ? lineOf(part) : loopOf(part)));
  }

  const layout = new Layout(blockOf(sketch.parts));
  const fields = sketch.slots.flatMap(({ id, name }) => {
    const field = layout.field(names.get(id));
    return field ? { name, field } : [];
  });
  return { layout, fields, guesses: [...guesses] };
}
