import type { KnownFailure } from '../mistakes/known-failures.ts';

/** For each mistake, a legal input on which it differs from the right solution. */
export const KNOWN_FAILURES: KnownFailure[] = [
  {
    problem: 'two-tables',
    mistake: 'last-list-kept.cpp',
    needsFullSize: false,
    input: () => toText(['2', '3 2', '1 3', '2 3', '3 2', '1 3', '1 2']),
  },
  {
    problem: 'two-tables',
    mistake: 'flag-not-reset.java',
    needsFullSize: false,
    input: () => toText(['2', '3 3', '1 2', '2 3', '1 3', '2 0']),
  },
  {
    problem: 'fresh-playlist',
    mistake: 'default-argument-set.py',
    needsFullSize: false,
    input: () => toText(['2', '1', '2', '2', '1 2']),
  },
  {
    problem: 'fresh-playlist',
    mistake: 'best-not-reset.js',
    needsFullSize: false,
    input: () => toText(['2', '2', '1 2', '1', '1']),
  },
  {
    problem: 'beacon-relay',
    mistake: 'queue-left-over.java',
    needsFullSize: false,
    input: () => toText(['2', '3 3', '1 2', '1 3', '2 3', '3 1', '1 2']),
  },
  {
    problem: 'beacon-relay',
    mistake: 'last-beacon-undefined.js',
    needsFullSize: false,
    input: () => toText(['1', '3 1', '1 2']),
  },
  {
    problem: 'two-ovens',
    mistake: 'ceil-printed-as-double.cpp',
    needsFullSize: false,
    input: () => toText([20, repeated(20, 100_000), 0]),
  },
  {
    problem: 'two-ovens',
    mistake: 'true-division.py',
    needsFullSize: false,
    input: () => toText(['3', '4 3 3', '0']),
  },
  {
    problem: 'water-tank',
    mistake: 'return-before-reading.cpp',
    needsFullSize: false,
    input: () => toText(['2', '3 5', '-1 2 1', '1 5', '2']),
  },
  {
    problem: 'water-tank',
    mistake: 'break-before-reading.js',
    needsFullSize: false,
    input: () => toText(['2', '4 5', '5 5 1 -1', '1 5', '2']),
  },
  {
    problem: 'dull-garlands',
    mistake: 'negative-remainder.java',
    needsFullSize: false,
    input: () => toText(['1', '14 5']),
  },
  {
    problem: 'dull-garlands',
    mistake: 'product-past-2-53.js',
    needsFullSize: false,
    input: () => toText(['1', '5 123456789']),
  },
  {
    problem: 'dull-garlands',
    mistake: 'product-in-int.cpp',
    needsFullSize: false,
    input: () => toText(['1', '2 100000']),
  },
  {
    problem: 'nested-boxes',
    mistake: 'cleared-only-at-end.py',
    needsFullSize: false,
    input: () => toText(['2', 'ABc', 'Aa']),
  },
  {
    problem: 'nested-boxes',
    mistake: 'back-of-empty.cpp',
    needsFullSize: false,
    input: () => toText(['1', 'a']),
  },
  {
    problem: 'plate-pile',
    mistake: 'sentinel-printed.py',
    needsFullSize: false,
    input: () => toText(['1', 'lightest']),
  },
  {
    problem: 'plate-pile',
    mistake: 'sentinel-popped.js',
    needsFullSize: false,
    input: () => toText(['3', 'take', 'put 1', 'lightest']),
  },
  {
    problem: 'plate-pile',
    mistake: 'no-line-when-empty.java',
    needsFullSize: false,
    input: () => toText(['3', 'lightest', 'put 1', 'lightest']),
  },
  {
    problem: 'steepest-stretch',
    mistake: 'index-never-set.cpp',
    needsFullSize: false,
    input: () => toText(['3', '4 4 4']),
  },
  {
    problem: 'rotten-planks',
    mistake: 'local-table-not-zeroed.cpp',
    needsFullSize: true,
    input: () => toText([100_000, 'ox'.repeat(50_000)]),
  },
  {
    problem: 'rotten-planks',
    mistake: 'last-sum-not-reduced.py',
    needsFullSize: false,
    input: () => toText([35, 'o'.repeat(35)]),
  },
  {
    problem: 'mascot-vote',
    mistake: 'set-order.py',
    needsFullSize: false,
    input: () => toText([1000, ...distinctNames(1000)]),
  },
  {
    problem: 'ferry-queue',
    mistake: 'term-in-int.cpp',
    needsFullSize: true,
    input: () => toText([30_000, repeated(30_000, 100_000)]),
  },
  {
    problem: 'ferry-queue',
    mistake: 'clock-in-int.java',
    needsFullSize: true,
    input: () => toText([30_000, repeated(30_000, 100_000)]),
  },
];

function toText(lines: (string | number)[]): string {
  return `${lines.join('\n')}\n`;
}

function repeated(count: number, value: number): string {
  return Array.from({ length: count }, () => value).join(' ');
}

/** With this many names tied, an arbitrary choice is almost never the first. */
function distinctNames(count: number): string[] {
  return Array.from({ length: count }, (_, index) =>
    String(index).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit))),
  );
}
