/** Spells a draft as a format. */
import type { Expression } from '../../model/format.ts';
import { getOrAdd } from '../../util/memoize.ts';
import { min } from '../bounds.ts';
import { spellAlphabet } from '../constructs/chars.ts';
import { printLabels, printNumbers } from '../constructs/int.ts';
import {
  combine,
  constant,
  enclose,
  printExpression,
  shifted,
  variable,
  variablesUsed,
} from '../expression.ts';
import { GUESS_MARK, UNREAD_MARK } from '../marks.ts';
import { partsOfName, isAnyIndex } from '../statement/maths.ts';
import { inQuotes } from '../tokens.ts';
import type { Condition, Draft, Trait } from './draft.ts';
import { type Field, seenBounds } from './field.ts';
import { gridsOf } from './sample-traits.ts';
import { INTEGER, type Loop, type Part, roundOf, type Row } from './skeleton.ts';
import { keysOf, type Slot } from './slots.ts';
import { wordsOf } from './strings.ts';
import { areEqual, tightest, withNames } from './terms.ts';

/** How far to go from the samples: `near` keeps all that they show, and `bold` only what can hardly be chance. */
export type Stance = 'near' | 'usual' | 'bold';

/** A trait that nothing has settled is kept if its chance is under this. */
const MOST_CHANCE = { near: 1, usual: 0.1, bold: 1e-4, partlyStated: 0.01 };
const NAMES = { count: 'NMKQ', value: 'ABCDEFGHIJLOPRSUVWXYZ', round: 'ijklmn' };
const KEYWORDS = /^(repeat|tree|distinct|sorted|descending|all|ordered|joined)$/i;

export interface Line {
  text: string;
  /** Its ranges that are only guessed. */
  guesses: string[];
  slots: Slot[];
}

const plainLine = (text: string): Line => ({ text, guesses: [], slots: [] });
const spellWord = (word: string): string => (INTEGER.test(word) ? word : inQuotes(word));

class Printer {
  readonly #draft: Draft;
  readonly #stance: Stance;
  /** By id. A value that the statement does not name gets a name only if it needs one. */
  readonly #names = new Map<string, string>();
  #guesses: string[] = [];

  constructor(draft: Draft, stance: Stance) {
    this.#draft = draft;
    this.#stance = stance;
    for (const { id, key, name, number, length } of draft.slots) {
      const { base, index } = partsOfName(name ?? '');
      const own = (number ?? length).name ?? (isAnyIndex(index) ? base : base + index.replaceAll(/\W/g, ''));
      // A name ends with its command, so the next command can have it too.
      const isInUse = draft.slots.some(
        (other) => this.#names.get(other.id) === own && (other.key ?? key) === key,
      );
      if (own) this.#names.set(id, isInUse || KEYWORDS.test(own) ? `${own}_${this.#names.size}` : own);
    }
  }

  #isTaken(name: string): boolean {
    return [...this.#names.values()].includes(name);
  }

  #nameOf(id: string): string {
    if (id.endsWith('.length')) return `length(${this.#nameOf(id.replace('.length', ''))})`;
    return getOrAdd(this.#names, id, () => {
      const isCount = this.#draft.fields.some((field) => field.id === id && field.role === 'count');
      const letters = id.startsWith('#') ? NAMES.round : (isCount ? NAMES.count : '') + NAMES.value;
      return Array.from(letters).find((letter) => !this.#isTaken(letter)) ?? `X${this.#names.size}`;
    });
  }

  #spelt(expression: Expression): Expression {
    return withNames(expression, (id) => variable(this.#nameOf(id)));
  }

  #print(expression: Expression): string {
    return printExpression(this.#spelt(expression));
  }

  #trait(owner: string | number, kind: Trait['kind']): Trait | undefined {
    const { isStated, sources } = this.#draft;
    const usual = isStated ? 'bold' : sources.size > 0 ? 'partlyStated' : 'usual';
    const stance = this.#stance === 'usual' ? usual : this.#stance;
    return this.#draft.traits.find(
      (trait) =>
        trait.owner === String(owner) &&
        trait.kind === kind &&
        (trait.isOn ?? trait.chance < MOST_CHANCE[stance]),
    );
  }

  #rangeOf(field: Field): { low: Expression; high: Expression } {
    const { id, isSure } = field;
    const seen = seenBounds(field);
    const isNear = this.#stance === 'near' && field.role === 'value' && seen.low < seen.high;
    const mayBeOne = this.#stance === 'bold' || isSure.high;
    const guessedLeast = isNear ? seen.low : mayBeOne ? min(field.least, 1n) : field.least;
    const least = isSure.low ? field.least : guessedLeast;
    const { most } = field;
    const floor = field.floor ?? this.#trait(id, 'floor')?.bound;
    const ceilings = [field.ceiling, this.#trait(id, 'ceiling')?.bound].filter((one) => one !== undefined);
    const ceiling = ceilings.length > 0 ? ceilings.reduce((a, b) => tightest('min', a, b)) : undefined;
    const reach = (bound: Expression) => enclose(bound, this.#draft.boundsOf);
    const low =
      floor && reach(floor).low < least ? combine('max', constant(least), floor) : (floor ?? constant(least));
    const isCapped = most !== undefined && ceiling && reach(ceiling).high > most;
    return {
      low,
      high: isCapped ? combine('min', constant(most), ceiling) : (ceiling ?? constant(most ?? least)),
    };
  }

  #range(field: Field): string {
    const { low, high } = this.#rangeOf(field);
    const text = printNumbers({ low: this.#spelt(low), high: this.#spelt(high), places: field.places ?? 0 });
    const { isSure } = field;
    if (!isSure.low || !isSure.high) {
      this.#guesses.push(`${isSure.low ? 'the top of ' : isSure.high ? 'the bottom of ' : ''}${text}`);
    }
    return text;
  }

  #count(part: Part): string {
    const [size, field] = [
      part.kind === 'loop' ? part.count : part.tail,
      this.#draft.openCounts.get(part.id),
    ];
    return field ? this.#range(field) : typeof size === 'object' ? this.#print(size) : '';
  }

  #orderOf({ id }: Slot): string {
    const order = this.#trait(id, 'sorted') ? 'sorted ' : this.#trait(id, 'descending') ? 'descending ' : '';
    return this.#trait(id, 'cells distinct')
      ? 'all distinct '
      : order + (this.#trait(id, 'distinct') ? 'distinct ' : '');
  }

  /** `part` is the row of a list, or the loop of a column. */
  #list(slot: Slot, field: Field, part: Part): string {
    const { low, high } = this.#rangeOf(field);
    const [size, order, index] = [
      part.kind === 'loop' ? part.count : part.tail,
      this.#orderOf(slot),
      roundOf(part.kind === 'loop' ? part : slot),
    ];
    const isOver = (last: Expression): boolean => typeof size === 'object' && areEqual(size, last);
    const isFromOne = areEqual(low, constant(1));
    if (
      field.isSure.high &&
      isFromOne &&
      areEqual(high, variable(index)) &&
      typeof size === 'object' &&
      size.kind === 'operation'
    ) {
      return `parents of ${this.#print(size.operator === '-' && areEqual(size.right, constant(1)) ? size.left : shifted(size, 1n))}`;
    }
    if (order === 'distinct ' && low.kind === 'number' && isOver(shifted(high, 1n - low.value))) {
      return `permutation of ${printLabels({ low, high: this.#spelt(high) })}`;
    }
    const own = [low, high].flatMap(variablesUsed).includes(index) ? `${this.#nameOf(index)} ` : '';
    return `${this.#count(part)} ${order}${field.places ? 'decimals' : 'ints'} ${own}in ${this.#range(field)}`;
  }

  #string(slot: Slot): string {
    const { lengthBy, length, alphabet: { letters = [], isSure = false } = {} } = slot;
    const isText = letters.includes(' ');
    const plain = [
      ...letters.filter((letter) => !' -'.includes(letter)),
      ...letters.filter((letter) => letter === '-'),
    ];
    const alphabet = inQuotes(spellAlphabet(plain));
    const count = lengthBy ? this.#print(lengthBy) : this.#range(length);
    if (!isSure) this.#guesses.push(alphabet);
    return `${count} ${isText ? 'text' : `${this.#orderOf(slot)}chars`} in ${alphabet}`;
  }

  #named({ id }: Slot, text: string): string {
    const name = this.#names.get(id);
    return name === undefined ? text : `${name} = ${text}`;
  }

  #item(slot: Slot, isInEdge = false): string {
    const { number, isList } = slot;
    const words = number ? undefined : wordsOf(slot);
    if (words) return `(${words.map(inQuotes).join(' | ')})`;
    if (!number) return this.#named(slot, this.#string(slot));
    return this.#named(
      slot,
      isList
        ? this.#list(slot, number, slot.row)
        : (isInEdge ? '' : this.#orderOf(slot)) + this.#range(number),
    );
  }

  #line(slots: Slot[], text: () => string): Line {
    this.#guesses = [];
    return { text: text(), guesses: [...new Set(this.#guesses)], slots };
  }

  #conditionsOf(slots: readonly Slot[]): Condition[] {
    return this.#draft.conditions.filter(({ after }) => slots.includes(after));
  }

  #where({ words }: Condition): Line {
    return plainLine(
      `where ${words.map((word) => (typeof word === 'string' ? word : this.#print(word))).join(' ')}`,
    );
  }

  #row(row: Row): Line[] {
    const slots = this.#draft.slotsIn(row);
    const command = (key: string): string =>
      [spellWord(key), ...slots.filter((slot) => slot.key === key).map((slot) => this.#item(slot))].join(
        ', ',
      );
    const line = this.#line(slots, () =>
      row.isCommand
        ? keysOf(this.#draft.survey.sightings.get(row.id) ?? [])
            .map(command)
            .join(' | ')
        : slots.map((slot) => this.#item(slot)).join(', ') || '""',
    );
    return [line, ...this.#conditionsOf(slots).map((condition) => this.#where(condition))];
  }

  #edges(loop: Loop): Line | undefined {
    const graph = this.#draft.graphs.get(loop.id);
    const slots = this.#draft.slotsIn(loop);
    const [from, to, ...extras] = slots;
    if (!graph || !from || !to?.number) return undefined;
    const has = (kind: Trait['kind']): boolean => this.#trait(loop.id, kind) !== undefined;
    const isOrdered =
      to.number.floor !== undefined && areEqual(to.number.floor, shifted(variable(from.id), 1n));
    const hasNoLoops = isOrdered || this.#conditionsOf([to]).length > 0;
    const canBeSimple = this.#draft.traits.some(
      ({ owner, kind }) => owner === String(loop.id) && kind === 'simple',
    );
    const isSimple = has('simple') || (canBeSimple && hasNoLoops && (has('distinct') || has('connected')));
    if (
      !has('tree') &&
      (to.number.floor ? !isOrdered || !isSimple : !isSimple && !has('connected') && !has('acyclic'))
    ) {
      return undefined;
    }
    const traits: [boolean, string][] = [
      [isSimple, 'simple'],
      [has('connected'), 'connected'],
      [graph.isDirected || has('directed') || has('acyclic'), 'directed'],
      [has('acyclic'), 'acyclic'],
      [isOrdered, 'ordered'],
    ];
    return this.#line(slots, () => {
      const words = has('tree')
        ? [isOrdered ? 'ordered tree' : 'tree']
        : [this.#count(loop), ...traits.flatMap(([isOn, word]) => (isOn ? word : [])), 'edges'];
      const vertices = printLabels({ low: constant(graph.first), high: this.#spelt(graph.last) });
      return [`${words.join(' ')} on ${vertices}`, ...extras.map((slot) => this.#item(slot, true))].join(
        ', ',
      );
    });
  }

  #headOf(loop: Loop): string {
    const slots = this.#draft.slotsIn(loop);
    const [slot] = slots;
    const round = this.#names.get(roundOf(loop));
    const count = round ? `${round} in 1..${this.#count(loop)}` : this.#count(loop);
    if (slot && this.#trait(loop.id, 'symmetric')) {
      const [diagonal, other] = new Set(
        gridsOf(slot).flatMap((grid) => grid.map((row, at) => row[at] ?? '')),
      );
      const spelt = slot.isList ? diagonal : inQuotes(diagonal ?? '');
      return `repeat ${count} symmetric${other === undefined ? ` with diagonal ${spelt}` : ''}:`;
    }
    const isImplied = slots.some(
      ({ id }) => this.#trait(id, 'distinct') ?? this.#trait(id, 'cells distinct'),
    );
    return `repeat ${count}${this.#trait(loop.id, 'distinct') && !isImplied ? ' distinct' : ''}:`;
  }

  #loop(loop: Loop): Line[] {
    const edges = this.#edges(loop);
    if (edges) return [edges];
    const slots = this.#draft.slotsIn(loop);
    const [slot, other] = slots;
    if (slot?.number && !other && !slot.isList && slot.key === undefined && loop.body.length === 1) {
      const { number } = slot;
      const column = this.#line(
        slots,
        () => `${this.#named(slot, this.#list(slot, number, loop))} one per line`,
      );
      return [column, ...this.#conditionsOf(slots).map((condition) => this.#where(condition))];
    }
    const head = this.#line([], () => this.#headOf(loop));
    const body = this.#block(loop.body);
    const [only, second] = body;
    if (only && !second && loop.body[0]?.kind === 'row') {
      return [{ ...only, text: `${head.text} ${only.text}`, guesses: [...head.guesses, ...only.guesses] }];
    }
    return [head, ...body.map((line) => ({ ...line, text: `  ${line.text}` }))];
  }

  #block(parts: readonly Part[]): Line[] {
    return parts.flatMap((part) => {
      if (part.kind === 'row') return this.#row(part);
      const end = part.end?.split(' ').map(spellWord).join(', ');
      return [...this.#loop(part), ...(end === undefined ? [] : [plainLine(end)])];
    });
  }

  /** The first time through finds which values need a name. They then get them in the order of the input. */
  lines(): Line[] {
    const stated = new Set(this.#names.keys());
    this.#allLines();
    const needed = this.#draft.slots.filter(({ id }) => !stated.has(id) && this.#names.delete(id));
    for (const { id } of needed) this.#nameOf(id);
    return this.#allLines();
  }

  #allLines(): Line[] {
    const { parts, totals, traits } = this.#draft;
    const lone = traits.filter(({ owner, kind }) => kind === 'once' && this.#trait(owner, kind));
    return [
      ...this.#block(parts),
      ...totals.map(({ field, tally, most }) =>
        plainLine(`where ${tally}(${this.#nameOf(field.id)}) <= ${this.#print(most)}`),
      ),
      ...lone.map(({ owner }) => plainLine(`where count(${inQuotes(owner)}) == 1`)),
    ];
  }
}

export function linesOf(draft: Draft, stance: Stance): Line[] {
  return new Printer(draft, stance).lines();
}

/** A comment marks each bound that is only a guess, and quotes each sentence that is not kept to. */
export function printDraft(draft: Draft, stance: Stance = 'usual'): string {
  const lines = linesOf(draft, stance).map(({ text, guesses }) =>
    guesses.length > 0 ? `${text}  # ${GUESS_MARK}: ${guesses.join(', ')}` : text,
  );
  const unread = draft.unread.map(({ text }) => `# ${UNREAD_MARK}: ${text}`);
  return [...lines, ...unread, ''].join('\n');
}
