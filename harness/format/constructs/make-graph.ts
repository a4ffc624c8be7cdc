import type { Edges } from '../../model/format.ts';
import type { Dice } from '../dice.ts';
import type { Edge } from '../shapes/graph-styles.ts';
import { FormatError } from '../tokens.ts';

/** Past this many vertices, giving each a new number would take too much memory. */
const MOST_RELABELLED = 1e7;

export function mostEdges({ simple, directed, acyclic }: Edges, vertices: number): number {
  if (acyclic && !directed) return Math.max(0, vertices - 1);
  if (!simple) return vertices > (acyclic ? 1 : 0) ? Infinity : 0;
  return (vertices * (vertices - 1)) / (directed && !acyclic ? 1 : 2);
}

function laidOut(edges: Edge[], vertices: number, node: Edges, dice: Dice): Edge[] {
  const { random } = dice;
  const { labels, order, flips = 0 } = dice.style(node, 'layout') ?? {};
  const numbers = vertices > MOST_RELABELLED ? undefined : labels?.([...Array(vertices).keys()], random);
  return (order?.(edges, random) ?? edges).map(([a, b]) => {
    const [from, to] = [numbers?.[a] ?? a, numbers?.[b] ?? b];
    return !node.directed && flips > 0 && random.float() < flips ? [to, from] : [from, to];
  });
}

/** A graph with the traits asked for, on vertices from 0: a spanning tree if it needs one, and then edges in its style. */
export function makeGraph(node: Edges, vertices: number, count: number, dice: Dice): Edge[] {
  const { simple, connected, directed, acyclic } = node;
  const { random } = dice;
  if (count > mostEdges(node, vertices) || (connected && count < vertices - 1)) {
    throw new FormatError(`no such graph has ${vertices} vertices and ${count} edges.`);
  }
  const edges: Edge[] = [];
  const seen = new Set<number>();
  const add = (a: number, b: number): void => {
    if (edges.length === count || Math.max(a, b) >= vertices || (a === b && (simple || acyclic))) return;
    const edge: Edge = acyclic && a > b ? [b, a] : [a, b];
    const [from, to] = directed || a < b ? edge : [Math.min(a, b), Math.max(a, b)];
    if (!simple || seen.size < seen.add(from * vertices + to).size) edges.push(edge);
  };

  const [parentOf, pairAt] = [dice.style(node, 'tree'), dice.style(node, 'edges')];
  for (let vertex = 1; parentOf && vertex < Math.min(vertices, count + 1); vertex++) {
    add(parentOf(vertex, random), vertex);
  }
  const wanted = count - edges.length;
  const anyVertex = (): number => random.int(0, vertices - 1);
  for (let index = 0; edges.length < count && index < 3 * wanted + 20; index++) {
    add(...(pairAt?.(index % wanted, wanted, vertices) ?? [anyVertex(), anyVertex()]));
  }
  // What the style cannot give is made up with the shortest hops, from the far end, which spoil its shape least.
  for (let hop = 0; edges.length < count; hop = (hop + 1) % vertices) {
    for (let from = vertices - 1 - hop; from >= 0 && edges.length < count; from--) {
      add(from, from + hop);
      if (directed) add(from + hop, from);
    }
  }
  return laidOut(edges, vertices, node, dice);
}
