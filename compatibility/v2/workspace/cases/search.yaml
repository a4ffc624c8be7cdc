reference: sum
expect: { past-nine: WA }
format: |
  A = 0..99, B = 0..99
generators: { program: seeded.awk, args: ['{seed}', '7'] }
cases: [{ name: small, input: 1 2, output: 3 }, { name: "stress-past-nine", input: "10 0\n", output: "10\n" }]
