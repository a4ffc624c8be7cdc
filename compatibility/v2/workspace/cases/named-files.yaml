files: { input: sum.in, output: sum.out }
cases: [{ name: small, input: 1 2, output: 3 }]
