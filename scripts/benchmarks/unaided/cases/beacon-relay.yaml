title: Beacon Relay
judge: baekjoon
statement: |
  A coast has N beacons, numbered from 1 to N. There are M pairs of beacons that can see each other.
  Beacon 1 is lit at minute 0, and any other beacon is lit one minute after it first sees a lit one. Find
  when each of the other beacons is lit.

  # Input

  The first line contains the number of test cases T (1 ≤ T ≤ 50). The first line of each test case
  contains N and M (2 ≤ N ≤ 1,000, 1 ≤ M ≤ 2,000). Each of the next M lines contains A and B (1 ≤ A < B ≤
  N), two beacons that can see each other. The same pair may be given several times.

  # Output

  For each test case, print N - 1 lines, for beacons 2 to N in order. Each line holds the minute at which
  that beacon is lit, or -1 if it is never lit.
limits: { time: 2s, memory: 256MB }
format: |
  T = 1..50
  repeat T:
    N = 2..1000, M = 1..2000
    repeat M: A = 1..N-1, A+1..N
cases:
  - name: sample-1
    input: |
      2
      4 2
      1 3
      3 4
      5 5
      1 2
      1 3
      2 4
      3 4
      4 5
    output: |
      -1
      1
      2
      1
      1
      2
      3
