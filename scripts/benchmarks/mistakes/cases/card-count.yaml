title: Baekjoon 10816, counting cards
statement: |
  For each of M numbers, print how many of the N cards show it.
limits: { time: 1s, memory: 256MB }
format: |
  N = 1..500000
  N ints in -10^7..10^7
  M = 1..500000
  M ints in -10^7..10^7
reference: right-cpp
cases:
  - name: sample-1
    input: |
      6
      4 -2 4 9 0 4
      4
      4 5 -2 9
    output: |
      3 0 1 1
