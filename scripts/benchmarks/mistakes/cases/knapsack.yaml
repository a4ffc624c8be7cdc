title: Baekjoon 12865, knapsack
statement: |
  Each of N items has a weight and a value. Print the most value that fits in a total weight of K.
limits: { time: 2s, memory: 512MB }
format: |
  N = 1..100, K = 1..10^5
  repeat N: 1..10^5, 0..1000
reference: right-cpp
cases:
  - name: sample-1
    input: |
      4 9
      7 12
      4 7
      5 9
      6 8
    output: |
      16
