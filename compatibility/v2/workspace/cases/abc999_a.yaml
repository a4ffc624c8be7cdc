title: A - Sum
url: https://atcoder.jp/contests/abc999/tasks/abc999_a
judge: atcoder
limits: { time: 2s, memory: 1024MB }
cases:
  - name: sample-1
    input: 1 2
    output: 3
