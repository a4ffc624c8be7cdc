checker:
  - { program: points.awk, protocol: testlib, fullScore: 3 }
  - { program: own/even.awk, protocol: cph }
cases: [{ input: 2 2, output: 4 }, { input: 1 1, output: 2 }, { input: 1 2, output: 3 }]
