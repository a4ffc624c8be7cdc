checker: { program: checker.js, protocol: baekjoon, trim: true, args: [x] }
cases: [{ input: 1 2, output: 3 }, { input: 2 2, output: 5 }]
