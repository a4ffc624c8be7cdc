title: Baekjoon 1916, the cheapest route
statement: |
  Given M one-way buses between N cities, print the least cost of going from the start to the goal. The
  original promises that a route exists, which a format cannot state. Here the answer is -1 if none does.
limits: { time: 500ms, memory: 128MB }
format: |
  N = 1..1000
  M = 1..10^5
  repeat M: 1..N, 1..N, 0..99999
  1..N, 1..N
reference: right-cpp
cases:
  - name: sample-1
    input: |
      4
      5
      1 2 2
      1 3 7
      2 3 3
      3 4 1
      1 4 9
      1 4
    output: |
      6
