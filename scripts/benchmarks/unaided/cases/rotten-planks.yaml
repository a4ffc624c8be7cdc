title: Rotten Planks
judge: baekjoon
statement: |
  A footbridge has N planks in a row, some of them rotten. A cat starts on the bank just before plank 1
  and wants to reach the bank just after plank N. Each jump takes it forward by exactly 1, 2 or 3 places,
  and it never lands on a rotten plank. Count the different sequences of jumps that end exactly on the far
  bank, at place N + 1.

  # Input

  The first line contains N (2 ≤ N ≤ 100,000). The second line contains a string of length N that consists
  of the characters "o" and "x". Its i-th character is "x" if plank i is rotten.

  # Output

  Print the number of sequences modulo 1,000,000,007.
limits: { time: 2s, memory: 256MB }
format: |
  N = 2..10^5
  N chars in "ox"
cases:
  - name: sample-1
    input: |
      4
      oxoo
    output: |
      5
  - name: sample-2
    input: |
      5
      oxxxo
    output: |
      0
