title: Baekjoon 1629, modular power
statement: |
  Print A to the power B, modulo C.
limits: { time: 500ms, memory: 128MB }
format: |
  A = 1..2147483647, B = 1..2147483647, C = 1..2147483647
reference: right-cpp
cases:
  - name: sample-1
    input: |
      7 13 20
    output: |
      7
