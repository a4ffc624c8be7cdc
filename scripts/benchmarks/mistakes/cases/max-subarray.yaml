title: Baekjoon 1912, the largest range sum
statement: |
  Print the largest sum of one or more consecutive numbers.
limits: { time: 1s, memory: 128MB }
format: |
  N = 1..10^5
  N ints in -1000..1000
reference: right-cpp
cases:
  - name: sample-1
    input: |
      7
      3 -5 4 -1 6 -9 2
    output: |
      9
