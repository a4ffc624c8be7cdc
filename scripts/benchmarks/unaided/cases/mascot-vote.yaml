title: Mascot Vote
judge: atcoder
statement: |
  A school is choosing a name for its mascot. Each of N pupils wrote one name on a ballot, and the ballots
  were opened one at a time. The name with the most votes wins. If several names have the most votes, the
  one among them that was seen first wins. Find the winner.

  # Input

  The first line contains an integer N (1 ≤ N ≤ 1000). Each of the next N lines contains a name, in the
  order of opening. A name is a string of lowercase English letters of length between 1 and 10.

  # Output

  Print the winning name.
limits: { time: 2s, memory: 256MB }
format: |
  N = 1..1000
  repeat N: 1..10 chars in "a-z"
cases:
  - name: sample-1
    input: |
      5
      pip
      bolt
      nori
      bolt
      bolt
    output: |
      bolt
  - name: sample-2
    input: |
      1
      waffle
    output: |
      waffle
