title: Baekjoon 1753, shortest paths
statement: |
  In a directed graph, print the distance from the start to each vertex, or INF if there is no path. Two
  vertices may have several edges between them.
limits: { time: 1s, memory: 256MB }
format: |
  V = 2..20000, E = 1..300000
  1..V
  repeat E:
    A = 1..V, B = 1..V, 1..10
    where A != B
reference: right-cpp
cases:
  - name: sample-1
    input: |
      5 5
      1
      1 2 2
      1 3 4
      2 3 5
      3 4 1
      5 1 3
    output: |
      0
      2
      4
      5
      INF
