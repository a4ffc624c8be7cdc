/** What may be true of a graph, and how to check each. */
import { allDiffer } from './rule.ts';

export type Edge = [bigint, bigint];
interface Graph {
  edges: Edge[];
  vertices: number;
  isDirected: boolean;
}

/** How many of some edges join two parts that were apart. */
function joinsIn(edges: readonly Edge[]): number {
  const parents = new Map<bigint, bigint>();
  function rootOf(vertex: bigint): bigint {
    let root = vertex;
    for (let parent; (parent = parents.get(root)) !== undefined; root = parent) {
      parents.set(root, parents.get(parent) ?? parent);
    }
    return root;
  }
  for (const [from, to] of edges) if (rootOf(from) !== rootOf(to)) parents.set(rootOf(from), rootOf(to));
  return parents.size;
}

/** Takes away each vertex that no edge leads to, until no edge is left or only cycles are. */
function isAcyclic({ edges, isDirected }: Graph): boolean {
  if (!isDirected) return joinsIn(edges) === edges.length;
  const nodes = new Map(edges.flat().map((vertex) => [vertex, { entries: 0, targets: Array<bigint>() }]));
  for (const [from, to] of edges) {
    nodes.get(from)?.targets.push(to);
    const target = nodes.get(to);
    if (target) target.entries++;
  }
  const free = [...nodes.values()].filter(({ entries }) => entries === 0);
  for (const { targets } of free) {
    for (const target of targets.flatMap((vertex) => nodes.get(vertex) ?? [])) {
      if (--target.entries === 0) free.push(target);
    }
  }
  return free.length === nodes.size;
}

const isConnected = ({ edges, vertices }: Graph): boolean => joinsIn(edges) >= vertices - 1;

export const TRAITS: Record<string, { holds: (graph: Graph) => boolean; otherwise: string }> = {
  tree: {
    holds: (graph) => isConnected(graph) && graph.edges.length === graph.vertices - 1,
    otherwise: 'be other than a tree',
  },
  simple: {
    holds: ({ edges, isDirected }) =>
      edges.every(([from, to]) => from !== to) &&
      allDiffer(edges.map(([a, b]) => (isDirected || a < b ? `${a} ${b}` : `${b} ${a}`))),
    otherwise: 'have a loop, or the same edge twice',
  },
  connected: { holds: isConnected, otherwise: 'be in several parts' },
  acyclic: { holds: isAcyclic, otherwise: 'have a cycle' },
  edges: { holds: () => true, otherwise: 'have other vertices' },
};
