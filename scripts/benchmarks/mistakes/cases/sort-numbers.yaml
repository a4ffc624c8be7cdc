title: Baekjoon 2751, sorting numbers
statement: |
  Print N different integers in increasing order.
limits: { time: 2s, memory: 256MB }
format: |
  N = 1..10^6
  N distinct ints in -10^6..10^6 one per line
reference: right-cpp
cases:
  - name: sample-1
    input: |
      5
      4
      1
      5
      3
      2
    output: |
      1
      2
      3
      4
      5
