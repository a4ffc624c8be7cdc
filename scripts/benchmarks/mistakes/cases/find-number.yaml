title: Baekjoon 1920, finding numbers
statement: |
  For each of M numbers, print 1 if it is among the N numbers, and 0 if not.
limits: { time: 1s, memory: 128MB }
format: |
  N = 1..10^5
  N ints in -2147483648..2147483647
  M = 1..10^5
  M ints in -2147483648..2147483647
reference: right-cpp
cases:
  - name: sample-1
    input: |
      5
      8 2 6 1 3
      4
      1 7 8 9
    output: |
      1
      0
      1
      0
