title: Baekjoon 2468, safe areas
statement: |
  Rain floods every cell up to some height, and may flood none. Print the most areas of dry cells, joined in
  four directions, that any rain leaves.
limits: { time: 1s, memory: 128MB }
format: |
  N = 2..100
  repeat N: N ints in 1..100
reference: right-cpp
cases:
  - name: sample-1
    input: |
      3
      6 2 7
      3 1 4
      8 2 5
    output: |
      4
