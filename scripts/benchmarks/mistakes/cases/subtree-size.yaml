title: Baekjoon 15681, subtree sizes
statement: |
  In a tree rooted at R, print the number of vertices in the subtree of each of Q vertices.
limits: { time: 1s, memory: 128MB }
format: |
  N = 2..10^5, R = 1..N, Q = 1..10^5
  tree on N
  repeat Q: 1..N
reference: right-cpp
cases:
  - name: sample-1
    input: |
      6 2 3
      1 2
      1 3
      2 4
      5 2
      3 6
      2
      1
      5
    output: |
      6
      3
      1
