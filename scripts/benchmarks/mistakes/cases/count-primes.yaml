title: Baekjoon 1978, counting primes
statement: |
  Print how many of the N numbers are prime.
limits: { time: 2s, memory: 128MB }
format: |
  N = 1..100
  N ints in 1..1000
reference: right-cpp
cases:
  - name: sample-1
    input: |
      5
      1 3 6 7 11
    output: |
      3
