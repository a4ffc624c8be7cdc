title: Baekjoon 1717, disjoint sets
statement: |
  Each of 0 to N starts in its own set. "0 a b" joins the sets of a and b, and "1 a b" asks whether they are
  in one set: print YES or NO.
limits: { time: 2s, memory: 128MB }
format: |
  N = 1..10^6, M = 1..10^5
  repeat M: 0..1, 0..N, 0..N
reference: right-cpp
cases:
  - name: sample-1
    input: |
      5 6
      0 1 3
      1 1 4
      0 4 3
      1 4 3
      1 2 2
      1 0 5
    output: |
      NO
      YES
      YES
      NO
