title: Baekjoon 17298, the next greater number
statement: |
  For each number, print the nearest greater one on its right, or -1 if there is none.
limits: { time: 1s, memory: 512MB }
format: |
  N = 1..10^6
  N ints in 1..10^6
reference: right-cpp
cases:
  - name: sample-1
    input: |
      5
      4 6 2 3 5
    output: |
      6 -1 3 5 -1
