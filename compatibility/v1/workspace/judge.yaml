node: { version: 16.13, binary: node }
template: templates/main.js
languages:
  awk:
    name: AWK
    extensions: [.awk]
    compile: [cp, '{source}', '{binary}']
    run: awk -f {binary}
    version: [echo, '1.0']
    bonus: { timeFactor: 2, extraTime: 1s, memoryFactor: 3, extraMemory: 8MB }
  c99:
    compile: gcc -std=gnu99 -I{root}/library -o {binary} {source}
