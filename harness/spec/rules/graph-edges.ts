/** Turns a loop of two columns into a format's edges, and back. */
import { isDeepStrictEqual } from 'node:util';
import type { Edges, Expression, Int, Range, Repeat, Statement } from '../../model/format.ts';
import { printCondition } from '../../format/language/condition.ts';
import { printLabels } from '../../format/language/constructs/int.ts';
import { extentOf, shifted, variable } from '../../format/language/expression.ts';
import { type Field, SIDES, tableOf } from '../input/layout.ts';
import { withNames } from './arithmetic.ts';
import { partsOf } from './bound.ts';

const plain = (expression: Expression): Expression => withNames(expression, () => undefined);

/** Makes a loop into edges, unless its lines keep to something that edges cannot. */
export function asEdges(from: Field, vertices: Range, hasNoLoops: boolean): Edges | undefined {
  const loop = tableOf(from);
  const [first, second, ...extras] = from.siblings;
  if (!loop || !('kind' in loop.count) || loop.numbering || first?.kind !== 'int' || second?.kind !== 'int') {
    return undefined;
  }
  const ends = [first.name ?? '', second.name ?? ''] as const;
  const above = shifted(variable(ends[0]), 1n);
  const ordered = partsOf(second.low, 'low').some((part) => isDeepStrictEqual(part, above));
  const implied = ordered
    ? [above, plain(shifted(vertices.low, 1n)), plain(shifted(vertices.high, -1n))]
    : [];
  const isPlain = (end: Int): boolean =>
    !end.distinct &&
    !end.sorted &&
    !end.descending &&
    !end.isPrime &&
    SIDES.every((side) =>
      partsOf(end[side], side).every((part) =>
        [vertices[side], ...implied].some((one) => isDeepStrictEqual(one, part)),
      ),
    );
  const saysNoLoops = (statement: Statement): boolean =>
    statement.kind === 'where' &&
    [ends.join(' != '), ends.toReversed().join(' != ')].includes(printCondition(statement));
  const isAllSaid = hasNoLoops
    ? loop.body.slice(1).every(saysNoLoops)
    : loop.body.length === 1 && !loop.distinct;
  if (!isPlain(first) || !isPlain(second) || !isAllSaid) return undefined;
  return {
    kind: 'edges',
    ...vertices,
    count: loop.count,
    ends,
    extras,
    ordered,
    simple: false,
    connected: false,
    directed: false,
    acyclic: false,
  };
}

/** Edges as the loop that `steer` would make them of, and the rules that say so. */
export function asLoop(edges: Edges): { loop: Repeat; rules: string[] } {
  const { low, high, ends, count, extras, directed } = edges;
  const items = ends.map((name): Int => ({ kind: 'int', name, low, high }));
  const rounds = count ?? plain(shifted(extentOf(edges), -1n));
  const traits = count
    ? (['simple', 'acyclic', 'connected'] as const).filter((trait) => edges[trait])
    : ['tree'];
  const spell = (trait: string): string =>
    `${ends.join(', ')} ${directed ? 'directed ' : ''}${trait} on ${printLabels(edges)}`;
  return {
    loop: { kind: 'repeat', count: rounds, body: [{ kind: 'line', items: [...items, ...extras] }] },
    rules: [
      ...(traits.length > 0 ? traits : ['edges']).map(spell),
      ...(edges.ordered ? [`${ends[1]} > ${ends[0]}`] : []),
    ],
  };
}
