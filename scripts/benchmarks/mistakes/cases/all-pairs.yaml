title: Baekjoon 11404, all cheapest routes
statement: |
  Given M one-way buses between N cities, print the least cost from each city to each, or 0 if there is no
  route. Two cities may have several buses between them.
limits: { time: 1s, memory: 256MB }
format: |
  N = 2..100
  M = 1..10^5
  repeat M:
    A = 1..N, B = 1..N, 1..10^5
    where A != B
reference: right-cpp
cases:
  - name: sample-1
    input: |
      3
      4
      1 2 4
      2 3 1
      1 3 9
      3 2 2
    output: |
      0 4 5
      0 0 1
      0 2 0
