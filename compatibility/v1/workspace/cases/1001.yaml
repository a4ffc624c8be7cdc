title: Folder
url: https://www.acmicpc.net/problem/1001
limits: { time: 2s, memory: 128MB }
generators:
  - generator_small.js
  - { program: singlegen_large.js, once: true }
reference: correct_sum.js
expect:
  rejected_zero.js: [ WA, PE, TLE, MLE, OLE, RE ]
cases:
  - name: sample_1
    input: 1 2
    output: 3
  - name: testcase_1
    input: 2 5
