title: Water Tank
judge: codeforces
statement: |
  A tank holds at most c litres and is empty at first. Its keeper wrote down n changes in order: a
  positive number is water poured in, and a negative number is water drawn off. The log is believable if
  the amount in the tank is between 0 and c, inclusive, after every change. Check the log.

  # Input

  The first line contains the number of test cases t (1 ≤ t ≤ 10^4). The first line of each test case
  contains two integers n and c (1 ≤ n ≤ 10^5, 1 ≤ c ≤ 10^9). The second line contains n integers d_1,
  ..., d_n (-c ≤ d_i ≤ c). The sum of n over all test cases does not exceed 10^5.

  # Output

  For each test case, print YES if the log is believable, and NO otherwise.
limits: { time: 2s, memory: 256MB }
format: |
  T = 1..10^4
  repeat T:
    N = 1..10^5, C = 1..10^9
    N ints in -C..C
  where sum(N) <= 10^5
cases:
  - name: sample-1
    input: |
      4
      3 10
      4 6 -10
      2 5
      3 3
      1 1
      0
      4 8
      2 -3 5 1
    output: |
      YES
      NO
      YES
      NO
