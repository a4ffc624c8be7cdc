title: "Local: local"
limits: { time: 3s, memory: 1024MB, languageBonus: false }
compare: tokens
cases:
  - name: sample-1
    input: 1 2
    output: 3
  - name: sample-2
    input: 2 2
