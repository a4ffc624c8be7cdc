title: Codeforces 1520D, same differences
judge: codeforces
statement: |
  For each test, print how many pairs i < j have a[j] - a[i] = j - i.
limits: { time: 2s, memory: 256MB }
format: |
  T = 1..10^4
  repeat T:
    N = 1..2*10^5
    N ints in 1..N
  where sum(N) <= 2*10^5
reference: right-cpp
cases:
  - name: sample-1
    input: |
      2
      4
      1 2 3 4
      2
      2 1
    output: |
      6
      0
