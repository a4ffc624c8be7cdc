title: Baekjoon 10986, ranges with a divisible sum
statement: |
  Print how many ranges of the N numbers have a sum that M divides.
limits: { time: 1s, memory: 256MB }
format: |
  N = 1..10^6, M = 2..1000
  N ints in 0..10^9
reference: right-cpp
cases:
  - name: sample-1
    input: |
      5 3
      2 1 3 4 2
    output: |
      6
