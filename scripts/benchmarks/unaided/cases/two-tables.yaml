title: Two Tables
judge: codeforces
statement: |
  A dinner has n guests, numbered from 1 to n, and two tables of unlimited size. There are m pairs of
  guests who have quarrelled and refuse to share a table. Decide whether everyone can be seated. A table
  may stay empty.

  # Input

  The first line contains the number of test cases t (1 ≤ t ≤ 10^4). The first line of each test case
  contains two integers n and m (2 ≤ n ≤ 10^5, 0 ≤ m ≤ 10^5). Each of the next m lines contains two
  integers u and v (1 ≤ u, v ≤ n, u ≠ v), a pair who have quarrelled. A pair may be listed more than once.
  The sum of n and the sum of m over all test cases each do not exceed 10^5.

  # Output

  For each test case, print YES if the guests can be seated, and NO otherwise.
limits: { time: 2s, memory: 256MB }
format: |
  T = 1..10^4
  repeat T:
    N = 2..10^5, M = 0..10^5
    repeat M:
      U = 1..N, V = 1..N
      where U != V
  where sum(N) <= 10^5
  where sum(M) <= 10^5
cases:
  - name: sample-1
    input: |
      3
      2 1
      1 2
      4 3
      1 2
      2 3
      3 4
      5 4
      1 2
      2 3
      3 1
      4 5
    output: |
      YES
      YES
      NO
