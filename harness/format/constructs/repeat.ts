/** `repeat N:`, `repeat 1..100:`, `repeat N distinct:` */
import type { Repeat, Statement } from '../../model/format.ts';
import { type Bounds, max } from '../bounds.ts';
import type { Construct, Forecaster } from '../construct.ts';
import type { Dice } from '../dice.ts';
import { extentOf, variablesUsed } from '../expression.ts';
import type { Reader } from '../reader.ts';
import { FormatError } from '../tokens.ts';
import { printCount, roundsUntil, unstated } from './count.ts';

/** How often a round is drawn again. The last few of all the distinct rounds that there are take many tries to hit. */
const TRIES = { least: 100, perRound: 30 };

/** The most different rounds that a body can have, if it is a line of plain numbers. */
function varietyOf([line, other]: readonly Statement[], forecast: Forecaster): Bounds | undefined {
  if (line?.kind !== 'line' || other || !line.items.every((item) => item.kind === 'int')) return undefined;
  const depth = forecast.scope.open([]);
  let variety = 1n;
  for (const item of line.items) {
    const size = max(0n, forecast.bounds(extentOf(item)).high);
    // A number that starts from another on the line has, on average, half of its range left.
    const isPaired = variablesUsed(item.low).some((name) =>
      line.items.some((first) => first.kind === 'int' && first.name === name),
    );
    variety = isPaired ? (variety * (size + 1n)) / 2n : variety * size;
    if (item.name !== undefined) {
      forecast.scope.define(item.name, {
        low: forecast.bounds(item.low).low,
        high: forecast.bounds(item.high).high,
      });
    }
  }
  forecast.scope.close(depth);
  return { low: 0n, high: variety };
}

function assume({ body, distinct }: Repeat, forecast: Forecaster, count: Bounds): void {
  const variety = distinct && varietyOf(body, forecast);
  if (variety) forecast.require(count, '<=', variety);
  forecast.times(count, () => forecast.block(body));
}

export const repeatConstruct: Construct<Repeat> = {
  print({ count, distinct, body }, print) {
    const head = `repeat ${printCount(count)}${distinct ? ' distinct' : ''}:`;
    const lines = body.map(print).join('\n');
    return lines.includes('\n') || body[0]?.kind !== 'line'
      ? `${head}\n${lines.replaceAll(/^/gm, '  ')}`
      : `${head} ${lines}`;
  },
  forecast: (node, forecast) => assume(node, forecast, forecast.count(node.count)),
  walk(node, walk) {
    const { body, distinct, until } = node;
    const measure = (reader: Reader): number => roundsUntil(walk, reader, until, () => walk.block(body));
    const length = walk.length(
      node,
      node.count,
      unstated(node, walk, 'rounds', measure, (forecast, count) => assume(node, forecast, count)),
    );
    const seen = new Set<string>();

    const checkedRound = (): void => {
      const text = walk.textOf(() => walk.block(body));
      if (until && !walk.reader && walk.readsAs(until, text)) {
        throw new FormatError('a round looks like the line that ends them.');
      }
      if (distinct && seen.size === seen.add(text).size) {
        throw new FormatError('this round repeats an earlier one.');
      }
    };
    const madeRound = (dice: Dice): void => {
      const { refusals } = dice;
      for (let tries = 1, fault; (fault = walk.attempt(checkedRound)); tries++) {
        if (tries > TRIES.least + TRIES.perRound * seen.size) throw fault;
        dice.refusals = Math.min(refusals + tries, TRIES.least);
      }
      dice.refusals = refusals;
    };
    const { dice } = walk;
    const round = !distinct && !until ? () => walk.block(body) : dice ? () => madeRound(dice) : checkedRound;
    walk.rounds(node, length, round, (forecast) => forecast.block(body));
  },
};
