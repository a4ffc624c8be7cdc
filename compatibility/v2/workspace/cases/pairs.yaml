cases:
  - name: 1
    input: 1 2
    output: 3
