title: Two Ovens
judge: baekjoon
statement: |
  A bakery has two ovens and N cakes to bake. Cake i must spend A_i minutes in an oven in total. An oven
  holds one cake at a time. At any whole minute a cake may be taken out, to be finished later in either
  oven, and moving cakes takes no time. Find the least time in which all the cakes can be baked.

  # Input

  The input consists of at least 1 and at most 100 test cases. The first line of each contains N (1 ≤ N ≤
  1,000), and the second contains N integers A_1, ..., A_N (1 ≤ A_i ≤ 100,000). The input ends with a line
  that contains a single 0.

  # Output

  For each test case, print the least number of minutes as an integer on its own line.
limits: { time: 2s, memory: 256MB }
format: |
  repeat 1..100:
    N = 1..1000
    N ints in 1..10^5
  0
cases:
  - name: sample-1
    input: |
      3
      4 4 3
      3
      2 9 1
      1
      5
      0
    output: |
      6
      9
      5
