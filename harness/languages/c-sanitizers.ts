import { C_COMPILER } from './c-tracer.ts';
import type { Command, Language, Reasons } from './language.ts';
import { programIn } from './tracer.ts';

/** Sanitizers cannot be linked statically, and optimising or stripping would lose the line. */
const UNWANTED = /^-(static|s|O.?|Ofast|Werror|DNDEBUG)$/;

const ENVIRONMENT = {
  ASAN_OPTIONS: 'handle_abort=1:handle_sigill=1:detect_leaks=0:print_legend=0',
  UBSAN_OPTIONS: 'print_stacktrace=1',
};

/** Findings that make a program crash, by Baekjoon's names. */
const FATAL: Reasons = [
  [/execution reached the end of a value-returning function/, 'WithoutReturning'],
  [
    /index -?\d+ out of bounds|-buffer-(over|under)flow|Assertion '_*\w+ <=? .*size\(\)' failed|out-of-bounds index/,
    'OutOfBounds',
  ],
];

const OTHERS: Reasons = [
  [/runtime error: (signed integer overflow|negation of)/, 'IntegerOverflow'],
  [/runtime error: division by zero/, 'DivisionByZero'],
  [/runtime error: .*shift/, 'InvalidShift'],
  [/runtime error: .*null pointer|SEGV on unknown address/, 'Segfault'],
  [/AddressSanitizer: stack-overflow/, 'StackOverflow'],
  [/AddressSanitizer: [\w-]*use-after-/, 'UseAfterFree'],
  [
    /^Error: (attempt to|function requires|comparison doesn't|elements in)|Assertion '.*' failed/m,
    'LibraryMisuse',
  ],
  [/runtime error: /, 'UndefinedBehavior'],
];

/** The language's own compile command, whoever wrote it, with sanitizers. */
function sanitized(language: Language, flags: Command, reasons: Reasons): Language | undefined {
  const { compile = [] } = language;
  if (!programIn(compile, C_COMPILER)) return undefined;
  return {
    ...language,
    compile: [
      ...compile.filter((word) => !UNWANTED.test(word)),
      '-g',
      '-fsanitize=address,undefined',
      ...flags,
    ],
    diagnose: undefined,
    runEnvironment: ENVIRONMENT,
    reasons,
  };
}

/** The same program, which goes on past what is harmless. */
export function toDiagnose(language: Language): Language | undefined {
  return sanitized(language, ['-w', '-D_GLIBCXX_ASSERTIONS'], FATAL);
}

/** Stops at the first finding of any kind. */
export function toDebug(language: Language): Language | undefined {
  const flags = [
    '-fno-sanitize-recover=all',
    '-DLOCAL',
    '-D_GLIBCXX_DEBUG',
    '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG',
  ];
  return sanitized(language, flags, [...FATAL, ...OTHERS, ...(language.reasons ?? [])]);
}
