title: Nested Boxes
judge: baekjoon
statement: |
  A packing robot logs its work as a string. An upper-case A, B or C means that it opens a box of that
  kind, inside any boxes that are still open. A lower-case a, b or c means that it seals the innermost
  open box, which must exist and be of that kind. A log is valid if every step is possible and no box is
  open at its end. Check each log.

  # Input

  The first line contains the number of logs T (1 ≤ T ≤ 100). Each of the next T lines contains a string
  of length between 1 and 1,000 that consists of the letters A, B, C, a, b and c.

  # Output

  For each log, print YES on a line if it is valid, and NO if it is not.
limits: { time: 2s, memory: 256MB }
format: |
  T = 1..100
  repeat T: 1..1000 chars in "ABCabc"
cases:
  - name: sample-1
    input: |
      4
      ABba
      AaCBbc
      Bc
      ABab
    output: |
      YES
      YES
      NO
      NO
