statement: 1 <= N <= 50
format: |
  N = 1..50
  N ints in 1..5  # a guess: 1..5
cases:
  - input: |
      3
      1 2 3
  - input: |
      2
      4 5
