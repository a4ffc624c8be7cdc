import type { Expression, Relation } from '../../model/format.ts';
import { type Bounds, hull, max, MAY_HOLD, min, point } from '../bounds.ts';
import { enclose, shifted, variable, variablesUsed } from '../expression.ts';
import type { Cursor } from './skeleton.ts';

/** One range of a guessed format, which a statement or a validator may still change. */
export interface Field {
  id: string;
  /** A `length` is a count that the input does not state. A `vertex` has its range from its graph. */
  role: 'count' | 'length' | 'value' | 'vertex';
  name?: string | undefined;
  seen: readonly { value: bigint; values: Cursor['values'] }[];
  least: bigint;
  /** With a ceiling, there may be none. */
  most: bigint | undefined;
  /** Bounds by other fields, which they name by id. */
  floor?: Expression | undefined;
  ceiling?: Expression | undefined;
  /** Whether each bound is known, and not only guessed. */
  isSure: { low: boolean; high: boolean };
  places?: number;
}

/** Something that every sample happens to keep. */
export interface Trait {
  kind: 'sorted' | 'distinct' | 'simple' | 'connected' | 'once';
  isOn: boolean;
}

/** Counts may go down to this, or to the least seen. Many problems forbid 1. */
const LEAST_COUNT = 2n;
/** A range is at least this wide if the samples give it no width, so that it can vary. */
const SPREAD = 3n;

export function seenBounds({ seen }: Pick<Field, 'seen'>): Bounds {
  return hull(seen.map(({ value }) => value));
}

/** Whether every value seen keeps a relation with an expression over the fields before it. */
export function alwaysHolds(
  { seen }: Pick<Field, 'seen'>,
  relation: Relation,
  expression: Expression,
): boolean {
  const names = variablesUsed(expression);
  return seen.every(({ value, values }) => {
    if (!names.every((name) => values.has(name))) return false;
    return MAY_HOLD[relation](
      point(value),
      enclose(expression, (name) => point(values.get(name) ?? 0n)),
    );
  });
}

/** A field that keeps to what was seen: its range, and its order with the counts and the neighbour before it. */
export function fieldOf(
  id: string,
  role: Field['role'],
  seen: Field['seen'],
  before: { counts: readonly string[]; neighbour?: string | undefined },
): Field {
  const { low, high } = seenBounds({ seen });
  const field: Field = { id, role, seen, least: low, most: high, isSure: { low: false, high: false } };
  if (role !== 'value') {
    [field.least, field.most] = [min(low, LEAST_COUNT), max(high, min(low, LEAST_COUNT) + SPREAD)];
  } else if (low === high) {
    Object.assign(field, {
      least: min(low, (low + 1n) / 2n),
      most: max(low, min(low, (low + 1n) / 2n) + SPREAD),
    });
  }

  const holds = (relation: Relation) => (expression: Expression) => alwaysHolds(field, relation, expression);
  const isReached = (expression: Expression): boolean => !alwaysHolds(field, '!=', expression);
  const counts = role === 'length' || low < 0n ? [] : before.counts.map(variable).filter(holds('<='));
  const count = counts.find(isReached) ?? counts[0];
  if (count) {
    field.ceiling = (low === 0n || role === 'count') && holds('<')(count) ? shifted(count, -1n) : count;
    field.least = min(field.least, 1n);
    if (role === 'value' && isReached(field.ceiling)) field.most = undefined;
  }
  if (before.neighbour === undefined || (role === 'count' && seen.length < 3)) return field;
  const neighbour = variable(before.neighbour);
  field.floor = [shifted(neighbour, 1n), neighbour].find(holds('>='));
  if (!field.floor) field.ceiling ??= [shifted(neighbour, -1n), neighbour].find(holds('<='));
  return field;
}
