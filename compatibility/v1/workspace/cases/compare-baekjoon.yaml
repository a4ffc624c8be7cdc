compare: baekjoon
cases:
  - { input: 1, output: Yes 1.0 }
  - { input: 2, output: yes 1.0 }
  - { input: 3, output: "Yes\n1.0" }
  - { input: 4, output: "Yes  1.0" }
  - { input: 5, output: Yes 1.0001 }
