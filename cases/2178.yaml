# yaml-language-server: $schema=../docs/case-file.schema.json
title: 미로 탐색
statement: |
  The first line holds N and M, each from 2 to 100. N rows of M digits follow: 1 is open and 0 is a wall.
  Moving in four directions, find a shortest path from the top-left cell to the bottom-right one, and print
  how many cells it has, counting both ends. A path always exists.
limits: { time: 1s, memory: 192MB }
format: |
  N = 2..100, M = 2..100
  repeat N: M chars in "01"
reference: queue-bfs
expect:
  no-left: WA
  no-up: WA
  visit-once-dfs: WA
  exhaustive-dfs: TLE
  late-mark: [MLE, TLE]
  swapped-size: [RE, WA]
  rows-as-numbers: WA

# The large cases are the pairs in cases/2178/, which scripts/mazes/build-cases.ts writes.
cases:
  - name: sample-1
    input: |
      4 6
      101111
      101010
      101011
      111011
    output: 15
  - name: sample-2
    input: |
      4 6
      110110
      110110
      111111
      111101
    output: 9
  - name: sample-3
    input: |
      2 25
      1011101110111011101110111
      1110111011101110111011101
    output: 38
  - name: sample-4
    input: |
      7 7
      1011111
      1110001
      1000001
      1000001
      1000001
      1000001
      1111111
    output: 13
  - name: smallest-open
    input: |
      2 2
      11
      11
    output: 3
  - name: smallest-right-first
    input: |
      2 2
      11
      01
    output: 3
  - name: smallest-down-first
    input: |
      2 2
      10
      11
    output: 3
  - name: forced-left
    input: |
      5 2
      11
      01
      11
      10
      11
    output: 8
  - name: forced-up
    input: |
      2 5
      10111
      11101
    output: 8
  - name: leading-zeros
    input: |
      3 4
      1111
      0011
      0001
    output: 6
  - name: tempting-detour
    input: |
      3 3
      111
      111
      111
    output: 5
