import type { Count, Expression, Format, FormatNode, Line, Order, Range } from '../../model/format.ts';
import { getOrAdd } from '../../util/memoize.ts';
import { type Bounds, lastWhere, point } from './bounds.ts';
import { Column } from './column.ts';
import type { Forecaster, Length, Walker, Ways } from './construct.ts';
import { constructOf } from './constructs/registry.ts';
import { Dice, type Outlook } from '../make/dice.ts';
import { type BoundsOf, enclose, evaluate, keyOf, operandsOf } from './expression.ts';
import { Forecast, forecastOf } from '../make/forecast.ts';
import { forecastRest, type Frame, isDone, type Loop, roundsLeftIn } from './frames.ts';
import { Reader } from './reader.ts';
import { Scope } from './scope.ts';
import type { Spot } from '../make/shapes/style.ts';
import { type Chooser, Recorder, type Sequence, type Structure } from './structure.ts';
import { FormatError, MOST_VALUES, TooLarge } from './tokens.ts';
import { Writer } from '../make/writer.ts';

/** A reader may try several ways through an input. This many values in all end that. */
const MOST_STEPS = 3 * MOST_VALUES;
const MOST_ATTEMPTS = 1_000_000;
/** A loop of this many rounds is worth a forecast of its own, which may spare one for each value. */
const MANY_ROUNDS = 100;
/** Steering each of very many tests would take seconds, so they are drawn this many at a time and then copied. */
const BLOCK_ROUNDS = 200;

/** What a count would be if one of the atoms that it reads had another value. */
function recount(expression: Expression | undefined, scope: Scope): Sequence['countIf'] {
  return (counter, value) => {
    const boundsOf: BoundsOf = (key, index) =>
      scope.atomOf(key, index?.low) === counter ? point(value) : scope.boundsOf(key, index);
    return Number(expression ? enclose(expression, boundsOf).low : value);
  };
}

/** Goes through a format once, checking what its source gives and spelling it out as text. */
class Walk implements Walker {
  readonly dice: Dice | undefined;
  readonly reader: Reader | undefined;
  readonly writer = new Writer();
  readonly isPlain: boolean;
  scope = new Scope();
  round: Spot = { index: 0, count: 1, row: 0, rows: 1 };
  readonly #format: Format;
  readonly #chooser: Chooser | undefined;
  readonly #recorder: Recorder | undefined;
  readonly #frames: Frame[] = [];
  /** Each run of a loop has a spot of its own, and so its own columns. */
  #columns: WeakMap<Spot, Map<FormatNode, Column>> | undefined;
  readonly #trail: Column[] = [];
  #room = MOST_VALUES;
  /** Whether all that is left meets its conditions, whatever is drawn. */
  #isFree: boolean;
  /** The loop under way that nothing after it depends on: where its frame is, and whether it is free by itself. */
  #closedLoop: { depth: number; isFree: boolean } | undefined;
  #effort = { steps: 0, attempts: 0 };

  constructor(format: Format, source: Dice | Reader | Chooser, structure?: Structure) {
    this.#format = format;
    this.dice = source instanceof Dice ? source : undefined;
    this.reader = source instanceof Reader ? source : undefined;
    this.#chooser = 'next' in source ? source : undefined;
    this.#recorder = structure && new Recorder(structure);
    this.#isFree = !this.dice || forecastOf(format).isFree;
    this.isPlain = this.dice !== undefined && !structure;
  }

  get roundsLeft(): number {
    return roundsLeftIn(this.#frames);
  }

  value(expression: Expression): bigint {
    return evaluate(expression, this.scope.valueOf);
  }

  bounds({ low, high }: Range): Bounds {
    return { low: this.value(low), high: this.value(high) };
  }

  #atomsOf(expression: Expression): (number | undefined)[] {
    if (!this.#recorder) return [];
    const atoms = operandsOf(expression).map((operand) =>
      this.scope.atomOf(keyOf(operand), operand.kind === 'element' ? this.value(operand.index) : undefined),
    );
    return atoms.length > 1 ? [...new Set(atoms)] : atoms;
  }

  get atomCount(): number {
    return this.#recorder?.structure.atoms.length ?? 0;
  }

  draw(node: FormatNode, bounds: Bounds, ways: Ways, high?: Expression): bigint {
    if (bounds.low > bounds.high) throw new FormatError(`no number lies in ${bounds.low}..${bounds.high}.`);
    if (++this.#effort.steps > MOST_STEPS) throw new TooLarge(`the input takes over ${MOST_STEPS} steps.`);
    if (this.dice) this.dice.made++;
    const value = this.dice
      ? ways.make(this.dice)
      : this.reader
        ? ways.read(this.reader)
        : (this.#chooser?.next(node, bounds) ?? 0n);
    this.#recorder?.addAtom(
      node,
      value,
      bounds,
      high ? this.#atomsOf(high).filter((atom) => atom !== undefined) : [],
    );
    return value;
  }

  define(name: string, value: bigint): void {
    this.scope.define(name, { low: value, high: value }, this.atomCount - 1);
  }

  column(node: FormatNode, order: Order): Column {
    const columns = getOrAdd(
      (this.#columns ??= new WeakMap()),
      this.round,
      () => new Map<FormatNode, Column>(),
    );
    return getOrAdd(
      columns,
      node,
      () => new Column(order, node.kind === 'int' ? 'column' : 'grid', this.#trail),
    );
  }

  length(node: FormatNode, count: Count, ways: (bounds: Bounds, isFixed: boolean) => Ways): Length {
    const bounds = 'kind' in count ? point(this.value(count)) : this.bounds(count);
    const length =
      'kind' in count ? bounds.low : this.draw(node, bounds, ways(bounds, count.high.kind === 'number'));
    if (length < 0n) throw new FormatError(`the format asks for ${length} of something here.`);
    this.#spendRoom(Number(length));
    if (!('kind' in count)) {
      return { count: Number(length), expression: undefined, counters: [this.atomCount - 1] };
    }
    // A row that follows a round's number has no counters. When rounds are dropped, a replay cuts it short.
    const atoms = this.#atomsOf(count);
    const counters = atoms.every((atom) => atom !== undefined) ? atoms : [];
    return { count: Number(length), expression: count, counters };
  }

  rounds(
    node: Sequence['node'],
    { count, expression, counters }: Length,
    round: (index: number) => void,
    forecastLeft?: Loop['forecastLeft'],
  ): void {
    const starts = this.#recorder?.addSequence(node, counters, recount(expression, this.scope.copy()));
    const frame = forecastLeft && { left: count, forecastLeft };
    const outer = this.round;
    const spot = { index: 0, count, row: 0, rows: 1 };
    const outerClosedLoop = this.#closedLoop;
    if (frame) this.#frames.push(frame);
    if (frame && count > MANY_ROUNDS && !outerClosedLoop) this.#isFree ||= this.#forecast(() => {}).isFree;
    if (frame && count > 1 && node.kind === 'repeat' && this.#isSteered) this.#closeIfUntallied(frame);
    const copies = frame && this.isPlain && this.dice?.mayCopy(node) ? frame : undefined;
    let copyBlock: (() => number) | undefined;
    for (let index = 0; index < count; index++) {
      if (copies && index % BLOCK_ROUNDS === 0) {
        index += BLOCK_ROUNDS * (copyBlock?.() ?? 0);
        copyBlock = this.#beginBlock(copies);
      }
      starts?.push(this.atomCount);
      this.reader?.noteRound(node, index);
      if (!frame) {
        round(index);
        continue;
      }
      frame.left--;
      (this.round = spot).index = index;
      const leave = this.#recorder?.enter(node);
      this.#chooser?.enter?.(node);
      round(index);
      this.#chooser?.leave?.();
      leave?.();
    }
    starts?.push(this.atomCount);
    this.reader?.noteRound(node, count);
    if (frame) this.#frames.pop();
    this.round = outer;
    this.#closedLoop = outerClosedLoop;
  }

  get #isSteered(): boolean {
    return !this.#isFree && !this.#closedLoop?.isFree;
  }

  /** A repeat's names end with it. So if it adds to no tally, its values are steered without a look at what follows. */
  #closeIfUntallied({ left, forecastLeft }: Loop): void {
    const alone = new Forecast(this.scope.copy());
    forecastLeft(alone, left);
    if (!alone.scope.hasTalliesOf(this.scope)) return;
    this.#closedLoop = { depth: this.#frames.length - 1, isFree: alone.isFree };
  }

  /** Gives a function that copies the rounds from here on as often as the conditions allow, and says how often that was. */
  #beginBlock(frame: Loop): () => number {
    const { dice, writer } = this;
    const start = { place: writer.place, scope: this.scope.copy(), room: this.#room, made: dice?.made ?? 0 };
    return () => {
      const { left } = frame;
      const fits = (times: bigint): boolean => {
        frame.left = left - BLOCK_ROUNDS * Number(times);
        return !this.#forecast(({ scope }) => scope.repeatSince(start.scope, times)).obstacle;
      };
      // The last round is drawn, as it may have to make a sum come out.
      const most = Math.min((left - 1) / BLOCK_ROUNDS, dice?.copiesLeft(start.made) ?? 0);
      const times = Number(lastWhere({ low: 0n, high: BigInt(Math.floor(most)) }, fits));
      frame.left = left - BLOCK_ROUNDS * times;
      this.#spendRoom(times * (start.room - this.#room));
      if (dice) dice.made += times * (dice.made - start.made);
      this.scope.repeatSince(start.scope, BigInt(times));
      writer.repeatFrom(start.place, times);
      return times;
    };
  }

  #spendRoom(values: number): void {
    this.#room -= values;
    if (this.#room < 0) throw new TooLarge(`the input has over ${MOST_VALUES} values.`);
  }

  all(nodes: readonly FormatNode[], depth?: number): void {
    const frame = { nodes, next: 0, depth };
    this.#frames.push(frame);
    for (const node of nodes) {
      frame.next++;
      try {
        constructOf(node).walk(node, this);
      } catch (error) {
        if (error instanceof FormatError) error.formatLine ??= this.#format.lines.get(node);
        throw error;
      }
    }
    this.#frames.pop();
  }

  block(nodes: readonly FormatNode[]): void {
    const depth = this.scope.open(nodes);
    this.all(nodes, depth);
    this.scope.close(depth);
  }

  closing(depth: number, task: () => void): void {
    this.#frames.push({ nodes: [], next: 0, depth });
    task();
    this.#frames.pop();
    this.scope.close(depth);
  }

  endLine(): void {
    this.reader?.endLine();
    this.writer.endLine();
  }

  #setJoining(isJoining: boolean): void {
    this.writer.isJoined = isJoining;
    if (this.reader) this.reader.isJoined = isJoining;
  }

  joining(task: () => void): void {
    if (this.writer.isJoined) return task();
    this.reader?.skipSpace();
    this.#setJoining(true);
    task();
    this.#setJoining(false);
    if (this.reader && !this.reader.isAtSpace) throw this.reader.unexpected('a space', this.reader.take());
    this.writer.endWord();
  }

  textOf(task: () => void): string {
    const { place } = this.writer;
    task();
    return this.writer.textFrom(place);
  }

  attempt(task: () => void, undo = false): FormatError | undefined {
    const { reader, writer } = this;
    const before = [this.scope.copy(), this.#frames.length, this.#room, this.round, this.#isFree] as const;
    const [isJoining, at, erase, forget] = [
      writer.isJoined,
      reader?.at ?? 0,
      writer.mark(),
      this.#recorder?.mark(),
    ];
    const [trailLength, closedLoop] = [this.#trail.length, this.#closedLoop];
    let failure: FormatError | undefined;
    try {
      task();
      if (!undo) return undefined;
    } catch (error) {
      if (!(error instanceof FormatError) || error instanceof TooLarge) throw error;
      if (++this.#effort.attempts > MOST_ATTEMPTS) {
        throw new TooLarge(`the input takes over ${MOST_ATTEMPTS} attempts.`);
      }
      failure = error;
      failure.offset ??= reader?.mark;
    }
    [this.scope, this.#frames.length, this.#room, this.round, this.#isFree] = before;
    this.#closedLoop = closedLoop;
    while (this.#trail.length > trailLength) this.#trail.pop()?.takeBack();
    erase();
    this.#setJoining(isJoining);
    if (reader) reader.at = at;
    forget?.();
    return failure;
  }

  readsAs(line: Line, text: string): boolean {
    const other = new Walk(this.#format, new Reader(text));
    other.scope = this.scope.copy();
    return !other.attempt(() => other.all([line]));
  }

  isAtEnd(): boolean {
    return this.#frames.every(isDone);
  }

  #forecast(assume: (forecast: Forecaster) => void): Forecast {
    const forecast = new Forecast(this.scope.copy());
    assume(forecast);
    forecastRest(this.#frames.slice(this.#closedLoop?.depth), forecast);
    return forecast;
  }

  outlook(assume: (forecast: Forecaster, bounds: Bounds) => void): Outlook | undefined {
    if (!this.#isSteered) return undefined;
    return (bounds) => !this.#forecast((forecast) => assume(forecast, bounds)).obstacle;
  }
}

/** The input that a source's values make, or a FormatError. Its parts are recorded in `structure`, if given. */
export function walk(format: Format, source: Dice | Reader | Chooser, structure?: Structure): string {
  const walker = new Walk(format, source, structure);
  walker.block(format.statements);
  return walker.writer.textFrom(0);
}
