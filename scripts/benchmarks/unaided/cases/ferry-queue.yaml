title: Ferry Queue
judge: atcoder
statement: |
  N lorries wait for a ferry that takes one at a time. Serving lorry i takes T_i seconds. The first
  service starts at time 0, and each of the others starts as soon as the one before it ends. You may
  choose the order. Find the least possible sum, over all lorries, of the time at which its service ends.

  # Input

  The first line contains an integer N (1 ≤ N ≤ 10^5). The second line contains N integers T_1, ..., T_N
  (1 ≤ T_i ≤ 10^5).

  # Output

  Print the least possible sum.
limits: { time: 2s, memory: 256MB }
format: |
  N = 1..10^5
  N ints in 1..10^5
cases:
  - name: sample-1
    input: |
      4
      5 1 3 3
    output: |
      24
  - name: sample-2
    input: |
      2
      100000 100000
    output: |
      300000
