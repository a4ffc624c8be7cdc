title: Baekjoon 18870, coordinate compression
statement: |
  For each number, print how many different numbers in the list are smaller.
limits: { time: 2s, memory: 512MB }
format: |
  N = 1..10^6
  N ints in -10^9..10^9
reference: right-cpp
cases:
  - name: sample-1
    input: |
      5
      7 -3 7 20 0
    output: |
      2 0 2 3 1
