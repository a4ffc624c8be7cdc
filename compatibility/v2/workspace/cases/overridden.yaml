judge: atcoder
expect: { long: OLE }
cases: [{ name: small, input: 1 2, output: 3 }]
