node: { version: 18 }
template: [templates/main.awk, templates/main.c]
solutions: [백준, 'contest/{id}.*']
languages:
  awk:
    extensions: .awk
    run: awk -f {source}
    version: [echo, '1.0']
    emptyMemory: 8MB
  placeholders:
    extends: awk
    run: [awk, -v, 'mb={memoryMb}', -v, 'kb={memoryKb}', -v, 'dir={dir}', -v, 'node={node}', -f, '{source}']
judges:
  atcoder:
    node: { version: 20.6 }
    compare: kattis
    stack: 64MB
    outputLimit: 1KB
    sourceLimit: 1KB
    languages:
      awk: { bonus: { timeFactor: 3 } }
      python: { libraries: [numpy], emptyMemory: 8MB }
