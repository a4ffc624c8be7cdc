title: Modern
judge: kattis
limits: { time: 2500ms, memory: 512MB }
checker: { program: output_validator/same.awk, protocol: kattis }
expect:
  wrong/zero.awk: { some: [ WA, OLE ] }
reference: sum.awk
cases:
  - name: sample-1
    input: 1 2
    output: 3
