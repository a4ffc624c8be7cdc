format: |
  N = 3..4, M = 2..2
  A = N ints in 0..9
  where count(A, 0) == 1
  where sum(A) <= 20
  N sorted ints in 1..9 one per line
  permutation of 0..N-1
  parents of N
  -10.00..10.00, 2 decimals in 0.0..9.9
  1..20 text in "a-z"
  joined(0..23 width 2, ":", 0..59 width 2)
  let K = 1..3
  3^K
  S = 1..N, E = 1..max(N, M)
  where S != E
  repeat M: N chars in ".#S"
  where count("S") == 1
  repeat M distinct: -9..9, -9..9
  repeat M: "push", 1..100 | "pop"
  ("+" | "-"), 1..9
  M simple directed acyclic edges on N
  repeat 1..5: 1..9, 1..9
cases:
  - name: legal
    input: |
      3 2
      5 0 7
      1
      2
      2
      2 0 1
      1 1
      -1.50 0.5 9.9
      two words
      07:05
      9
      1 3
      S.#
      ..#
      0 0
      0 1
      push 4
      pop
      - 3
      1 2
      2 3
      4 4
      5 5
  - name: two-starts
    input: |
      3 2
      5 0 7
      1
      2
      2
      2 0 1
      1 1
      -1.50 0.5 9.9
      two words
      07:05
      9
      1 3
      S.#
      .S#
      0 0
      0 1
      push 4
      pop
      - 3
      1 2
      2 3
      4 4
      5 5
