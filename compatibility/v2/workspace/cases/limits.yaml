limits:
  time: 3s
  memory: 128MB
  timeBonus: false
  memoryBonus: true
  output: 1KB
  languages: { c: { time: 4s, memory: 64MB } }
languages: { told.awk: placeholders }
expect:
  long: OLE
  late-crash: { some: RE }
cases:
  - { name: small, input: 1 2, output: 3 }
  - { name: large, input: 50 50, output: 100 }
