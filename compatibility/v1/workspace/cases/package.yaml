title: Package
limits: { memory: 512MB, languageBonus: false }
checker: { program: output_validators-near/near.js, protocol: kattis, args: [ "0" ] }
validators:
  - { program: input_validators-any/any.js, protocol: kattis }
reference: sum.js
expect:
  wrong/crash.js: [ RE, MLE ]
  wrong/zero.js: [ WA, OLE ]
cases:
  - name: sample-1
    input: 1 2
    output: 3
