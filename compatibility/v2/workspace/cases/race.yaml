format: |
  N = 1..40
  N ints in 1..9
cases:
  - name: small
    input: |
      1
      5
    output: 0
