import { C_COMPILER } from './c-tracer.ts';
import type { Language } from './language.ts';
import { programIn } from './tracer.ts';

const FLAGS = ['-g', '-w', '-fsanitize=address,undefined', '-D_GLIBCXX_ASSERTIONS'];
/** Sanitizers cannot be linked statically, and optimising or stripping would lose the line. */
const UNWANTED = /^-(static|s|O.?|Ofast|Werror)$/;
const OPTIONS = 'ASAN_OPTIONS=handle_abort=1:handle_sigill=1:detect_leaks=0';

/** Baekjoon's names for what the sanitizers find. */
const REASONS: Language['reasons'] = [
  [/execution reached the end of a value-returning function/, 'WithoutReturning'],
  [
    /index -?\d+ out of bounds|-buffer-(over|under)flow|Assertion '_*\w+ <=? .*size\(\)' failed/,
    'OutOfBounds',
  ],
];

/** The language's own compile command, whoever wrote it, with sanitizers. */
export function sanitized(language: Language): Language | undefined {
  const { compile = [], run } = language;
  if (!programIn(compile, C_COMPILER)) return undefined;
  return {
    ...language,
    compile: [...compile.filter((word) => !UNWANTED.test(word)), ...FLAGS],
    run: ['env', OPTIONS, ...run],
    reasons: REASONS,
  };
}
