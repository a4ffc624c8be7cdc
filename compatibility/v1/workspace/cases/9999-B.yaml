title: B. Talk
url: https://codeforces.com/contest/9999/problem/B
limits: { languageBonus: false }
compare: special
cases:
  - name: sample-1
    input: 1 2
    output: |
      ? 1
