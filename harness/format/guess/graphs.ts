/** Whether the rounds of a loop are the edges of a graph, and of what kind. */
import type { Edges, Expression } from '../../model/format.ts';
import { min } from '../bounds.ts';
import { GraphRules, type GraphTraits } from '../constructs/graph-rules.ts';
import { constant, shifted, variable } from '../expression.ts';
import { FormatError } from '../tokens.ts';
import { cellsAt, groupsOf, itemFor, type Setting } from './columns.ts';
import { alwaysHolds, fieldOf, seenBounds } from './field.ts';
import { INTEGER, type Row, type Sighting, sizeBy } from './skeleton.ts';

function keeps(edges: readonly Sighting[], vertices: string, traits: Partial<GraphTraits>): boolean {
  const plain = { simple: false, connected: false, directed: false, acyclic: false };
  const rules = new GraphRules({ ...plain, ...traits });
  try {
    for (const {
      words: [from = '', to = ''],
    } of edges) {
      rules.add(BigInt(from), BigInt(to));
    }
    rules.finish(edges[0]?.values.get(vertices) ?? 0n);
    return true;
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}

export function edgesFor(
  count: Expression,
  row: Row,
  sightings: readonly Sighting[],
  setting: Setting,
): (() => Edges) | undefined {
  const { draft } = setting;
  const ends = [0, 1].flatMap((column) => cellsAt(sightings, column));
  if (row.width < 2 || row.tail || !ends.every(({ word }) => /^\d+$/.test(word) && INTEGER.test(word))) {
    return undefined;
  }
  const seen = ends.map(({ word, values }) => ({ value: BigInt(word), values }));
  const first = min(1n, seenBounds({ seen }).low);
  const lastOf = (id: string): Expression => shifted(variable(id), first - 1n);
  const isTreeOn = (id: string): boolean =>
    sightings.every(({ values }) => BigInt(sizeBy(count, values) + 1) === values.get(id));
  const vertices = draft.fields.find(({ id, places }) => {
    const isOwnCount = count.kind === 'name' && count.name === id;
    return (
      !places &&
      !isOwnCount &&
      alwaysHolds({ seen }, '<=', lastOf(id)) &&
      !alwaysHolds({ seen }, '!=', lastOf(id))
    );
  });
  if (!vertices) return undefined;

  const all = (traits: Partial<GraphTraits>): boolean =>
    groupsOf(sightings).every((edges) => keeps(edges, vertices.id, traits));
  const isConnected = all({ connected: true });
  const isTree = count.kind === 'operation' && isTreeOn(vertices.id) && isConnected;
  const isOrdered = sightings.every(({ words: [from, to] }) => Number(from) <= Number(to));
  // Pairs in order are more likely ranges, and pairs with loops more likely queries.
  const directed = !all({ simple: true });
  if (!isTree && ((isOrdered && !isConnected) || !all({ simple: true, directed }))) return undefined;

  Object.assign(vertices, { role: 'count', least: min(vertices.least, 2n) });
  for (const column of [0, 1]) {
    draft.add({
      ...fieldOf(`${row.id}.${column}`, 'vertex', seen, { counts: [] }),
      ceiling: lastOf(vertices.id),
    });
  }
  const [simple, connected] = [
    draft.trait('simple', !isTree),
    draft.trait('connected', isConnected && !isTree),
  ];
  const extras = Array.from({ length: row.width - 2 }, (_, at) =>
    itemFor(`${row.id}.${at + 2}`, cellsAt(sightings, at + 2), setting),
  );
  return () => ({
    kind: 'edges',
    low: constant(first),
    high: draft.spelt(lastOf(vertices.id)),
    count: isTree ? undefined : draft.spelt(count),
    extras: extras.map((extra) => extra()),
    simple: simple.isOn,
    connected: isTree || connected.isOn,
    directed: directed && simple.isOn,
    acyclic: isTree,
  });
}
