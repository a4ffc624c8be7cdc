format: |
  T = 1..2
  repeat T:
    N = 2..4, M = N-1..min(N*(N-1)/2, 2^2) # a comment
    N sorted distinct ints in -9..9
    permutation of N
    1..3 chars in "a-c"
    tree on 0..N-1, 1..9
    M simple connected edges on N
cases:
  - input: |
      1
      2 1
      -1 5
      2 1
      ab
      0 1 9
      1 2
