# yaml-language-server: $schema=../docs/case-file.schema.json
title: Distance map and all shortest routes
statement: |
  The first line holds R, C and K. A board of R rows and C columns follows, where -1 is a wall and 0 is open.
  The last two lines hold the row and column, counted from 0, of the start and of the goal. Both are open.

  Print these, with an empty line between one and the next:
  1. The distance map: each cell's fewest moves from the start, -1 for a wall, and . if it cannot be reached.
  2. The exact number of shortest routes from the start to the goal. If they are one cell, it is 1.
  3. The first K routes, or all of them if there are fewer. Each is the board with 1 on the route's cells.

  A move goes up, left, down or right, and routes come in dictionary order of their moves, in that order.
  In every grid, cells are set right in three characters, or in one more than the largest distance needs.
limits: { time: 1s, memory: 256MB, languageBonus: false }
compare: lines
format: |
  R = 1..100, C = 1..100, K = 0..10
  repeat R: C ints in -1..0
  repeat 2: 0..R-1, 0..C-1
reference: queue-routes

# The large cases are the pairs in cases/all-routes/, which scripts/mazes/build-cases.ts writes.
cases:
  - name: worked-example
    input: |
      5 5 3
       -1 -1 -1 -1 -1
        0  0  0 -1  0
       -1 -1  0 -1 -1
        0 -1  0  0  0
        0 -1  0  0  0
      1 0
      4 4
    output: |2
       -1 -1 -1 -1 -1
        0  1  2 -1  .
       -1 -1  3 -1 -1
        . -1  4  5  6
        . -1  5  6  7

      3

       -1 -1 -1 -1 -1
        1  1  1 -1  0
       -1 -1  1 -1 -1
        0 -1  1  0  0
        0 -1  1  1  1

       -1 -1 -1 -1 -1
        1  1  1 -1  0
       -1 -1  1 -1 -1
        0 -1  1  1  0
        0 -1  0  1  1

       -1 -1 -1 -1 -1
        1  1  1 -1  0
       -1 -1  1 -1 -1
        0 -1  1  1  1
        0 -1  0  0  1
  - name: start-is-goal
    input: |
      2 2 5
        0  0
        0 -1
      0 1
      0 1
    output: |2
        1  0
        2 -1

      1

        0  1
        0 -1
  - name: no-route
    input: |
      2 3 5
        0 -1  0
        0 -1  0
      0 0
      1 2
    output: |2
        0 -1  .
        1 -1  .

      0
  - name: up-before-left
    input: |
      2 2 1
        0  0
        0  0
      1 1
      0 0
    output: |2
        2  1
        1  0

      2

        1  1
        0  1
  - name: count-only
    input: |
      2 3 0
        0  0  0
        0  0  0
      0 0
      1 2
    output: |2
        0  1  2
        1  2  3

      3
