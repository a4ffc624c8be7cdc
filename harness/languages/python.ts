import { type Language, megabytes } from './language.ts';

function interpreted(id: string, name: string, interpreter: string, extraKb: number): Language {
  return {
    id,
    name,
    extensions: ['.py'],
    locate: [interpreter, '-c', 'import sys; print(sys.executable)'],
    version: ['{tool}', '--version'],
    compile: ['{tool}', '-W', 'ignore', '-m', 'py_compile', '{source}'],
    run: ['{tool}', '-W', 'ignore', '{source}'],
    bonus: { timeFactor: 3, extraMs: 2000, memoryFactor: 2, extraKb },
    reasons: [[/^(?:\w+\.)*(\w+(?:Error|Exception)|StopIteration|Empty)\b(?![^]*^Traceback)/m, '$1']],
    outOfMemory: /^MemoryError/m,
    fixedFile: { inStderr: /FileNotFoundError: .*: '(.*)'/, cure: 'sys.stdin.read()' },
    innermostFrameLast: true,
    empty: '',
    echo: `import sys

lines = sys.stdin.read().splitlines()

print("\\n".join(lines))
`,
  };
}

export const python = interpreted('python', 'Python 3', 'python3', megabytes(32));
export const pypy = interpreted('pypy', 'PyPy3', 'pypy3', megabytes(128));
