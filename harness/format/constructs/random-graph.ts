import type { Edges } from '../../model/format.ts';
import type { Random } from '../../model/random.ts';
import { FormatError } from '../tokens.ts';
import { edgeKey } from './graph-rules.ts';

type Edge = [from: number, to: number];

/** Each gives the parent of a vertex among those before it: random, a path, a star, binary, long and thin. */
const TREE_SHAPES: ((vertex: number, random: Random) => number)[] = [
  (vertex, random) => random.int(0, vertex - 1),
  (vertex, random) => random.int(0, vertex - 1),
  (vertex) => vertex - 1,
  () => 0,
  (vertex) => (vertex - 1) >> 1,
  (vertex, random) => random.int(Math.max(0, vertex - 3), vertex - 1),
];

/** The parent of each vertex after the first, among those before it. */
export function randomParents(vertices: number, random: Random): number[] {
  const parentOf = random.pick(TREE_SHAPES);
  return Array.from({ length: vertices - 1 }, (_, index) => parentOf(index + 1, random));
}

export function mostEdges({ simple, directed, acyclic }: Edges, vertices: number): number {
  if (acyclic && !directed) return Math.max(0, vertices - 1);
  if (!simple) return vertices > (acyclic ? 1 : 0) ? Infinity : 0;
  return (vertices * (vertices - 1)) / (directed && !acyclic ? 1 : 2);
}

/** A graph with the traits asked for, on vertices from 0. */
export function randomGraph(traits: Edges, vertices: number, count: number, random: Random): Edge[] {
  const { simple, connected, directed, acyclic } = traits;
  if (count > mostEdges(traits, vertices) || (connected && count < vertices - 1)) {
    throw new FormatError(`no such graph has ${vertices} vertices and ${count} edges.`);
  }
  const edges: Edge[] = [];
  const seen = new Set<string>();
  const add = (from: number, to: number): void => {
    if (simple && seen.size === seen.add(edgeKey(from, to, directed)).size) return;
    if (from !== to || !(simple || acyclic)) edges.push([from, to]);
  };

  if (connected || (acyclic && !directed)) {
    for (const [index, parent] of randomParents(Math.min(vertices, count + 1), random).entries()) {
      add(parent, index + 1);
    }
  }
  while (edges.length < count) {
    const [a, b] = [random.int(0, vertices - 1), random.int(0, vertices - 1)];
    if (acyclic) add(Math.min(a, b), Math.max(a, b));
    else add(a, b);
  }

  if (vertices > 1e7 || random.float() < 0.25) return edges;
  const labels = random.shuffled([...Array(vertices).keys()]);
  return random.shuffled(edges).map((edge) => {
    const [from = 0, to = 0] = edge.map((vertex) => labels[vertex]);
    return directed || random.float() < 0.5 ? [from, to] : [to, from];
  });
}
