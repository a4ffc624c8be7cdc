title: Fresh Playlist
judge: codeforces
statement: |
  A radio station has announced the N songs that it will play today, in order. Mira will tune in once and
  listen to some consecutive songs, but she cannot stand hearing a song twice. How many songs can she hear
  at most?

  # Input

  The first line gives the number of test cases T (1 ≤ T ≤ 100). Each test case has two lines. The first
  holds an integer N (1 ≤ N ≤ 2000). The second holds N integers S_1, ..., S_N (1 ≤ S_i ≤ 10^5), the
  catalogue numbers of the songs.

  # Output

  For each test case, print one line "Case #x: y", where x is the number of the test case, starting from
  1, and y is the most songs that Mira can hear.
limits: { time: 2s, memory: 256MB }
format: |
  T = 1..100
  repeat T:
    N = 1..2000
    N ints in 1..10^5
cases:
  - name: sample-1
    input: |
      3
      3
      7 7 7
      5
      1 2 1 3 2
      6
      10 20 30 40 20 50
    output: |
      Case #1: 1
      Case #2: 3
      Case #3: 4
