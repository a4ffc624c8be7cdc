title: Baekjoon 11438, lowest common ancestors
statement: |
  In a tree rooted at 1, print the lowest common ancestor of each of M pairs.
limits: { time: 1500ms, memory: 256MB }
format: |
  N = 2..10^5
  tree on N
  M = 1..10^5
  repeat M: 1..N, 1..N
reference: right-cpp
cases:
  - name: sample-1
    input: |
      6
      1 2
      1 3
      2 4
      5 2
      3 6
      3
      4 5
      4 6
      6 3
    output: |
      2
      1
      3
