title: Baekjoon 7576, ripening tomatoes
statement: |
  A cell holds a ripe tomato (1), an unripe one (0) or none (-1), and there is at least one tomato. Each day
  the four neighbors of a ripe tomato ripen. Print the days until all are ripe, or -1 if some never are.
limits: { time: 1s, memory: 256MB }
format: |
  M = 2..1000, N = 2..1000
  repeat N: A = M ints in -1..1
  where count(A, -1) < N*M
reference: right-cpp
cases:
  - name: sample-1
    input: |
      4 3
      0 0 0 0
      0 -1 0 0
      0 0 0 1
    output: |
      5
  - name: sample-2
    input: |
      3 2
      0 -1 0
      -1 0 1
    output: |
      -1
