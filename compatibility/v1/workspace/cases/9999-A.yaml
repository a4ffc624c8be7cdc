title: A. Sum
url: https://codeforces.com/contest/9999/problem/A
limits: { time: 1s, memory: 256MB, languageBonus: false }
compare: tokens
cases:
  - name: sample-1
    input: 1 2
    output: 3
