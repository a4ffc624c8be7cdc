title: Baekjoon 1931, meetings in one room
statement: |
  Print the most meetings that one room can hold. A meeting may start as another ends, and may end as it
  starts.
limits: { time: 2s, memory: 128MB }
format: |
  N = 1..10^5
  repeat N: S = 0..2147483647, S..2147483647
reference: right-cpp
cases:
  - name: sample-1
    input: |
      5
      1 4
      3 5
      4 7
      6 10
      8 9
    output: |
      3
