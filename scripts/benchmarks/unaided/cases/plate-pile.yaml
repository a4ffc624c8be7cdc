title: Plate Pile
judge: baekjoon
statement: |
  A kitchen keeps its plates in one pile, which is empty at first. Process Q commands in order. "put X"
  places a plate of weight X on top. "take" removes the top plate, and does nothing if the pile is empty.
  "lightest" asks for the least weight in the pile.

  # Input

  The first line contains the number of commands Q (1 ≤ Q ≤ 100,000). Each of the next Q lines contains
  one command: "put X" (1 ≤ X ≤ 1,000,000), "take" or "lightest". At least one command is "lightest".

  # Output

  For each "lightest" command, print the least weight on its own line, or -1 if the pile is empty.
limits: { time: 2s, memory: 256MB }
format: |
  Q = 1..10^5
  repeat Q: "put", 1..10^6 | "take" | "lightest"
  where count("lightest") >= 1
cases:
  - name: sample-1
    input: |
      9
      put 5
      put 2
      lightest
      put 8
      lightest
      take
      take
      lightest
      take
    output: |
      2
      2
      5
