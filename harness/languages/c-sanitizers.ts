import { assetPath } from '../util/assets.ts';
import { IS_WINDOWS } from '../util/system.ts';
import { C_COMPILER } from './c-tracer.ts';
import type { Command, Language, Reasons } from './language.ts';
import { programIn } from './tracer.ts';

/** Sanitizers cannot be linked statically, and optimising or stripping would lose the line. */
const UNWANTED = /^-(static|s|O.?|Ofast|Werror|DNDEBUG)$/;

const ENVIRONMENT = {
  ASAN_OPTIONS: 'handle_abort=1:handle_sigill=1:detect_leaks=0:alloc_dealloc_mismatch=0:print_legend=0',
  UBSAN_OPTIONS: 'print_stacktrace=1',
};

const SANITIZERS = ['-fsanitize=address,undefined'];
/** MinGW has no sanitizer libraries. It can still stop at undefined behaviour, though without a word. */
const TRAPS = ['-fsanitize=undefined', '-fsanitize-undefined-trap-on-error'];

/** Findings that make a program crash, by Baekjoon's names. */
const FATAL: Reasons = [
  [/execution reached the end of a value-returning function/, 'WithoutReturning'],
  [
    /index -?\d+ out of bounds|-buffer-(over|under)flow|container-overflow|\[\] index out of bounds|Assertion '_*\w+ <=? .*size\(\)' failed|out-of-bounds index/,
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
    /^Error: (attempt to|function requires|comparison doesn't|elements in)|Assertion '.*' failed|: assertion .* failed|_LIBCPP_ASSERT/m,
    'LibraryMisuse',
  ],
  [/runtime error: /, 'UndefinedBehavior'],
];

/** The words of a compile command that ask for sanitizers, or for their counting. */
export function sanitizerFlagsOf({ compile = [] }: Language): Command {
  return compile.filter((word) => word.startsWith('-fsanitize'));
}

/** The language's own compile command, whoever wrote it, with checks. */
function sanitized(language: Language, flags: Command, reasons: Reasons): Language | undefined {
  const { compile = [] } = language;
  if (!programIn(compile, C_COMPILER)) return undefined;
  return {
    ...language,
    compile: [...compile.filter((word) => !UNWANTED.test(word)), '-g', ...flags],
    diagnose: undefined,
    runEnvironment: ENVIRONMENT,
    reasons,
  };
}

/** The same program, which goes on past what is harmless. */
export function toDiagnose(language: Language): Language | undefined {
  return sanitized(language, [...(IS_WINDOWS ? [] : SANITIZERS), '-w', '-D_GLIBCXX_ASSERTIONS'], FATAL);
}

/** Stops at the first finding of any kind. */
export function toDebug(language: Language): Language | undefined {
  const flags = [
    ...(IS_WINDOWS ? TRAPS : SANITIZERS),
    '-fno-sanitize-recover=all',
    '-DLOCAL',
    '-D_GLIBCXX_DEBUG',
  ];
  return sanitized(language, flags, [...FATAL, ...OTHERS, ...(language.reasons ?? [])]);
}

/** `toDiagnose`, quick enough for the largest inputs. */
export function toSanitize(language: Language): Language | undefined {
  return sanitized(language, [...SANITIZERS, '-O1', '-w', '-D_GLIBCXX_ASSERTIONS'], FATAL);
}

export function toCountWork(language: Language): Language | undefined {
  const { compile = [] } = language;
  const flags = [
    '-Werror=attributes',
    '-fsanitize-coverage=trace-pc',
    '-include',
    assetPath('work-counter.h'),
  ];
  return programIn(compile, C_COMPILER) ? { ...language, compile: [...compile, ...flags] } : undefined;
}

/** A stack that overflows is left out, since sanitized frames are larger. So is a failed allocation. */
const MEMORY_ERRORS: Reasons = [
  [/runtime error: (index -?\d+ out of bounds.*)/, 'OutOfBounds'],
  [
    /AddressSanitizer: ([\w-]*(?:buffer-(?:over|under)flow|negative-size-param|unknown-crash|container-overflow))/,
    'OutOfBounds',
  ],
  [/(Assertion '(?:_*\w+ <=? .*size\(\)|!.*empty\(\))' failed)/, 'OutOfBounds'],
  [/(\w+\[\] index out of bounds|\w+\(\) called (?:on|for) (?:an )?empty \w+)/, 'OutOfBounds'],
  [/AddressSanitizer: ([\w-]*use-after-\w+)/, 'UseAfterFree'],
  [/AddressSanitizer: (attempting (?:double-)?free)/, 'InvalidPointer'],
  [/AddressSanitizer: (SEGV) on unknown address/, 'Segfault'],
];

export interface SanitizerFinding {
  reason: string;
  summary: string;
  /** What was printed from the line of the finding on. */
  report: string;
}

function firstFinding(stderr: string, reasons: Reasons): SanitizerFinding | undefined {
  for (const [pattern, reason] of reasons) {
    const match = pattern.exec(stderr);
    if (match) {
      return {
        reason,
        summary: match[1] ?? '',
        report: stderr.slice(stderr.lastIndexOf('\n', match.index) + 1),
      };
    }
  }
  return undefined;
}

/** What the stderr of a `toSanitize` build tells. */
export function sanitizerFindings(
  stderr: string,
): Record<'memoryError' | 'other', SanitizerFinding | undefined> {
  return {
    memoryError: firstFinding(stderr, MEMORY_ERRORS),
    other: firstFinding(stderr, [[/runtime error: (.*)/, 'UndefinedBehavior']]),
  };
}
