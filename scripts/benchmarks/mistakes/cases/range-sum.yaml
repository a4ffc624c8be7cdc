title: Baekjoon 11659, range sums
statement: |
  For each of M ranges, print the sum of the numbers in it.
limits: { time: 1s, memory: 256MB }
format: |
  N = 1..10^5, M = 1..10^5
  N ints in 1..1000
  repeat M: L = 1..N, L..N
reference: right-cpp
cases:
  - name: sample-1
    input: |
      5 3
      2 7 1 8 3
      1 3
      2 5
      4 4
    output: |
      10
      19
      8
