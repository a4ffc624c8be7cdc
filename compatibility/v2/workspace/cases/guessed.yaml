statement: 1 <= N <= 50
cases:
  - input: |
      3
      1 2 3
  - input: |
      2
      4 5
