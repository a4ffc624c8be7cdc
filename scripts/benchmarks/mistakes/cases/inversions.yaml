title: Baekjoon 1517, the swaps of bubble sort
statement: |
  Print how many swaps bubble sort makes on the N numbers.
limits: { time: 1s, memory: 512MB }
format: |
  N = 1..500000
  N ints in -10^9..10^9
reference: right-cpp
cases:
  - name: sample-1
    input: |
      4
      3 1 4 2
    output: |
      3
