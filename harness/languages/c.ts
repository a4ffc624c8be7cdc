import { includedFiles } from './c-includes.ts';
import { type Language, NO_BONUS } from './language.ts';

/** macOS cannot link statically. */
const STATIC = process.platform === 'darwin' ? [] : ['-static'];

function gnu(compiler: string, dialect: string, standard: string) {
  const common = [
    `-std=${standard}`,
    '-DONLINE_JUDGE',
    '-DBOJ',
    '-o',
    '{binary}',
    '-x',
    dialect,
    '{source}',
    '-lm',
  ];
  return {
    judgeVersion: `${compiler} -std=${standard}`,
    version: [compiler, '--version'],
    // Compiled where it lies, so that includes resolve and bytes in any encoding go through untouched.
    prepare: (file, { includeFolders }) => ({
      files: {},
      source: file,
      dependencies: includedFiles(file, includeFolders),
    }),
    compile: [compiler, '-O2', '-Wall', ...STATIC, ...common],
    debugCompile: [compiler, '-g', '-w', '-fsanitize=address', ...common],
    run: ['{binary}'],
    bonus: NO_BONUS,
    reasons: [
      [/Assertion .*failed/, 'AssertionFailed'],
      [/instance of 'std::(\w+)'/, '$1'],
      [/double free/, 'DoubleFree'],
    ],
    outOfMemory: /std::bad_alloc/,
    fixedFile: {
      inSource: /\b(?:f(?:re)?open|i?fstream\s+\w+|open)\s*[({]\s*"([^"]+)"/g,
      cure: 'use scanf or cin, and put any freopen under #ifndef ONLINE_JUDGE',
    },
    empty: 'int main(void) { return 0; }\n',
  } satisfies Partial<Language>;
}

export function c(id: string, standard: string): Language {
  return {
    ...gnu('gcc', 'c', standard),
    id,
    name: `C (${standard})`,
    extensions: ['.c'],
    echo: `#include <stdio.h>

int main(void) {
    for (int c; (c = getchar()) != EOF;) putchar(c);
    return 0;
}
`,
  };
}

export function cpp(id: string, standard: string): Language {
  return {
    ...gnu('g++', 'c++', standard),
    id,
    name: `C++ (${standard})`,
    extensions: ['.cpp', '.cc', '.cxx', '.c++'],
    echo: `#include <iostream>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (string line; getline(cin, line);) cout << line << '\\n';
}
`,
  };
}
