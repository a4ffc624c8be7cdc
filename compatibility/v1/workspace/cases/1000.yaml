title: 두 수의 합
limits: { time: 500ms, memory: 128MB, languageBonus: false }
compare: { float: "1e-6" }
cases:
  - name: sample-1
    input: 1 2
    output: 3.0
