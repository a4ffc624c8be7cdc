# A comment of the user's.
title: 모든 키
url: https://example.com/every-key
statement: Add two numbers.
limits: { time: 1 초, memory: 192 MB, languageBonus: true }
compare: lines
reference: sum.js
expect:
  past-nine: [WA, RE]
  broken: CE
languages: { sum.c: c99 }
format: |
  A = 0..99, B = 0..99
generators:
  - { program: seeded.js, args: ['7'] }
  - { program: largest.js, once: true }
validators: [valid.js, { program: kattis-valid.js, protocol: kattis }]
cases:
  - name: small
    input: 1 2
    output: 3
  - input: |
      2 2
  - name: stress-past-nine
    input: 10 0
    output: 10
