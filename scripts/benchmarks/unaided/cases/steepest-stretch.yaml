title: Steepest Stretch
judge: codeforces
statement: |
  A trail passes n posts, and post i stands at height h_i. Stretch i leads from post i to post i + 1, and
  its steepness is |h_{i+1} - h_i|. Find the steepest stretch.

  # Input

  The first line contains an integer n (2 ≤ n ≤ 10^5). The second line contains n integers h_1, ..., h_n
  (0 ≤ h_i ≤ 10^4).

  # Output

  Print two integers: the number of the steepest stretch and its steepness. If several are equally steep,
  choose the one with the smallest number.
limits: { time: 2s, memory: 256MB }
format: |
  N = 2..10^5
  N ints in 0..10^4
cases:
  - name: sample-1
    input: |
      5
      3 5 12 6 6
    output: |
      2 7
  - name: sample-2
    input: |
      3
      9 4 9
    output: |
      1 5
