title: Baekjoon 11053, the longest increasing subsequence
statement: |
  Print the length of the longest strictly increasing subsequence.
limits: { time: 1s, memory: 256MB }
format: |
  N = 1..1000
  N ints in 1..1000
reference: right-cpp
cases:
  - name: sample-1
    input: |
      6
      15 30 10 40 25 60
    output: |
      4
