interface FullSizeFailure {
  problem: string;
  mistake: string;
  needsSanitizer?: boolean;
  lines: () => (string | number)[];
}

/** `make(1)` to `make(count)`. */
function times<T>(count: number, make: (i: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index + 1));
}

function row(count: number, make: (i: number) => number): string {
  return times(count, make).join(' ');
}

/** The edges of the path from 1 to `vertices`. */
function path(vertices: number): string[] {
  return times(vertices - 1, (i) => `${i} ${i + 1}`);
}

const widestRanges = () => ['100000 100000', row(100_000, () => 1000), ...times(100_000, () => '1 100000')];

const weightedPath = () => ['20000 19999', 1, ...path(20_000).map((edge) => `${edge} 1`)];

const deepestAncestors = () => [100_000, ...path(100_000), 100_000, ...times(100_000, () => '1 100000')];

/** Unions that build one chain, then queries about its deepest items. */
const chainOfSets = () => [
  '1000000 100000',
  ...times(50_000, (i) => `0 ${i * 19} ${(i + 1) * 19}`),
  ...times(50_000, () => '1 19 38'),
];

/** One of the sizes that the hash table of libstdc++ grows through. */
const BUCKETS = 2357;

/** The mistakes that only a large input shows, each with a way to build the lines of one. */
export const FULL_SIZE_FAILURES: FullSizeFailure[] = [
  { problem: 'range-sum', mistake: 'array-one-short.cpp', needsSanitizer: true, lines: widestRanges },
  { problem: 'range-sum', mistake: 'sum-each-slice.py', lines: widestRanges },
  {
    problem: 'sort-numbers',
    mistake: 'first-pivot-quicksort.cpp',
    lines: () => [1_000_000, ...times(1_000_000, (i) => i)],
  },
  {
    problem: 'card-count',
    mistake: 'default-hash.cpp',
    lines: () => {
      const colliding = row(500_000, (i) => (i % BUCKETS) * BUCKETS);
      return [500_000, colliding, 500_000, colliding];
    },
  },
  {
    problem: 'find-number',
    mistake: 'search-in-list.py',
    lines: () => [100_000, row(100_000, (i) => i), 100_000, row(100_000, (i) => -i)],
  },
  { problem: 'shortest-paths', mistake: 'scan-for-nearest.py', lines: weightedPath },
  { problem: 'shortest-paths', mistake: 'adjacency-matrix.java', lines: weightedPath },
  {
    problem: 'cheapest-route',
    mistake: 'stale-heap-entries.cpp',
    // Each cheaper bus to city 2 pushes it again, and each pop of it scans all the buses that leave it.
    lines: () => [
      1000,
      100_000,
      ...times(50_000, (i) => `1 2 ${100_000 - i}`),
      ...times(50_000, (i) => `2 ${3 + (i % 998)} 99999`),
      '1 1000',
    ],
  },
  { problem: 'disjoint-sets', mistake: 'no-path-compression.cpp', lines: chainOfSets },
  { problem: 'disjoint-sets', mistake: 'recursion-limit.py', lines: chainOfSets },
  { problem: 'common-ancestor', mistake: 'climb-one-step.cpp', lines: deepestAncestors },
  { problem: 'common-ancestor', mistake: 'too-few-levels.java', lines: deepestAncestors },
  {
    problem: 'subtree-size',
    mistake: 'walk-for-each-query.js',
    lines: () => ['100000 1 100000', ...path(100_000), ...times(100_000, (i) => i)],
  },
  {
    problem: 'tomatoes',
    mistake: 'shift-as-queue.js',
    lines: () => ['1000 1000', ...times(1000, () => row(1000, () => 1))],
  },
  {
    problem: 'substring',
    mistake: 'naive-contains.java',
    lines: () => ['a'.repeat(1_000_000), `${'a'.repeat(499_999)}b`],
  },
  {
    problem: 'divisible-ranges',
    mistake: 'pairs-in-int.java',
    lines: () => ['1000000 2', row(1_000_000, (i) => i)],
  },
  {
    problem: 'same-differences',
    mistake: 'full-array-each-test.java',
    lines: () => [10_000, ...times(10_000, () => [20, row(20, (i) => i)]).flat()],
  },
  {
    problem: 'inversions',
    mistake: 'count-in-int.cpp',
    lines: () => [500_000, row(500_000, (i) => -i)],
  },
  {
    problem: 'next-greater',
    mistake: 'scan-to-the-right.js',
    lines: () => [1_000_000, row(1_000_000, (i) => 1_000_001 - i)],
  },
  {
    problem: 'compress',
    mistake: 'rank-by-index-of.js',
    lines: () => [1_000_000, row(1_000_000, (i) => i)],
  },
];
