title: Baekjoon 16916, substring
statement: |
  Print 1 if the second word is a substring of the first, and 0 if not.
limits: { time: 1s, memory: 512MB }
format: |
  1..10^6 chars in "a-z"
  1..10^6 chars in "a-z"
reference: right-cpp
cases:
  - name: sample-1
    input: |
      mountain
      unt
    output: |
      1
  - name: sample-2
    input: |
      mountain
      tan
    output: |
      0
