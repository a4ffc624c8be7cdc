title: Dull Garlands
judge: codeforces
statement: |
  A garland is a row of n bulbs, each in one of k colours. It is dull if some two neighbouring bulbs have
  the same colour. Count the dull garlands. Two garlands differ if the bulbs at some position differ in
  colour.

  # Input

  The first line contains the number of test cases t (1 ≤ t ≤ 1000). The only line of each test case
  contains two integers n and k (1 ≤ n ≤ 10^9, 1 ≤ k ≤ 10^9).

  # Output

  For each test case, print the number of dull garlands modulo 10^9 + 7.
limits: { time: 2s, memory: 256MB }
format: |
  T = 1..1000
  repeat T: 1..10^9, 1..10^9
cases:
  - name: sample-1
    input: |
      4
      3 2
      1 5
      4 3
      6 10
    output: |
      6
      0
      57
      409510
