title: Sum
url: https://example.com/problem/77
limits: { time: 2s, memory: 256MB, languageBonus: false }
files: { input: sum.in, output: sum.out }
compare: tokens
cases:
  - name: sample-1
    input: 1 2
    output: 3
