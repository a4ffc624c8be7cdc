title: Baekjoon 1654, cutting cables
statement: |
  Print the greatest whole length such that K cables can be cut into at least N pieces of it. There always
  is one.
limits: { time: 2s, memory: 128MB }
format: |
  K = 1..10^4, N = K..10^6
  A = K ints in 1..2147483647 one per line
  where sum(A) >= N
reference: right-cpp
cases:
  - name: sample-1
    input: |
      3 7
      500
      320
      710
    output: |
      177
