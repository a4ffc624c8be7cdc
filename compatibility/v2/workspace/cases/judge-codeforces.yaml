judge: codeforces
cases:
  - { input: 1, output: Yes 100.0 }
  - { input: 2, output: yes 100.0 }
  - { input: 3, output: "Yes\n100.0" }
  - { input: 4, output: Yes 100.05 }
