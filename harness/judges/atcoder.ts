import { gcc, gxx } from '../languages/c.ts';
import { javac, javaCommand } from '../languages/java.ts';
import { nodeCommand } from '../languages/javascript.ts';
import type { LanguageRules } from '../languages/language.ts';
import { KB, MB } from '../util/units.ts';
import type { JudgeRecord } from './judge.ts';

const NATIVE = process.arch === 'x64' ? ['-march=native'] : [];
const FLAGS = ['-O2', '-Wall', ...NATIVE, '-DONLINE_JUDGE', '-DATCODER'];
const PACKAGES = ['atcoder', 'bitarray', 'more_itertools', 'networkx', 'numpy', 'sortedcontainers', 'sympy'];

const node: LanguageRules = {
  judgeVersion: 'Node 22.19.0',
  run: [...nodeCommand(['--stack-size={memoryKb}']), 'ONLINE_JUDGE', 'ATCODER'],
};

export const atcoder: JudgeRecord = {
  id: 'atcoder',
  name: 'AtCoder',
  source:
    "The site's rules page, and its language update of October 2025 as public projects quote it. The Python " +
    'packages and the source limit are reported, and the output limit is not known.',
  date: '2025-10',
  hosts: /(^|\.)atcoder\.jp$/,
  problemId: ({ pathname }) => /\/tasks\/([\w-]+)\/?$/.exec(pathname)?.[1],
  comparison: { spacing: 'any' },
  stackKb: 'the memory limit',
  outputBytes: 64 * MB,
  sourceBytes: 512 * KB,
  nodeVersion: '22.19',
  startsJavaMain: true,
  languages: {
    typescript: { ...node, judgeVersion: 'TypeScript 5.9, Node 22.19.0' },
    javascript: node,
    c: { judgeVersion: 'GCC 14.2.0', compile: gcc([...FLAGS, '-std=gnu23']) },
    cpp: {
      judgeVersion: 'GCC 15.2.0',
      compile: gxx([...FLAGS, '-std=gnu++23']),
      libraries: ['atcoder', 'boost'],
    },
    python: { judgeVersion: 'Python 3.13.7', libraries: [...PACKAGES, 'numba', 'scipy'] },
    pypy: { judgeVersion: 'Python 3.11', libraries: PACKAGES },
    java: {
      judgeVersion: 'Java 24',
      compile: javac(24),
      run: javaCommand(['-Xss{stackMb}m', '-DONLINE_JUDGE=true']),
    },
    rust: { judgeVersion: 'Rust 1.89.0' },
    go: { judgeVersion: 'Go 1.25.1' },
  },
};
