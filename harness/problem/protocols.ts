import os from 'node:os';
import path from 'node:path';
import type { Helper } from '../model/problem.ts';
import type { Verdict } from '../model/verdict.ts';
import { type Facts, succeeded } from '../process/protocol.ts';

/** The files that a checker or an interactor may be told of. */
export interface Files {
  input: string;
  expected: string | undefined;
  /** The solution's output, or the file where an interactor writes its own. */
  actual: string;
  /** An empty folder. */
  feedback: string;
}

/** How one family of checkers, interactors and validators is called, and how it answers. */
export interface Protocol {
  /** Whether its checker must be given an answer. */
  needsAnswer: boolean;
  checkerCall(files: Files): { args: string[]; stdin?: string };
  interactorArgs(files: Files): string[];
  /** The verdict of a checker or an interactor that ended by itself, or nothing if it crashed. */
  verdictOf(facts: Facts, stderr: string): Verdict | undefined;
  /** The exit code with which a validator accepts an input. */
  validExitCode: number;
}

/** An uncaught error exits with 1 in most languages, which would be taken for WA. */
const STACK_TRACE = /^Traceback \(|^\s+at .+[:(]\d+|panicked at|^goroutine \d/m;

function hasCrashed({ exitCode, signal }: Facts, stderr: string): boolean {
  return signal !== 0 || (exitCode !== 0 && STACK_TRACE.test(stderr));
}

/** 4 is text after the answer, 7 a score and 8 an early end of file. */
const TESTLIB_CODES: Partial<Record<number, Verdict>> = {
  0: 'AC',
  1: 'WA',
  2: 'PE',
  4: 'PE',
  7: 'WA',
  8: 'PE',
};
const KATTIS_CODES: Partial<Record<number, Verdict>> = { 42: 'AC', 43: 'WA' };

const testlib: Protocol = {
  needsAnswer: true,
  checkerCall: ({ input, actual, expected = os.devNull }) => ({ args: [input, actual, expected] }),
  interactorArgs: ({ input, actual, expected }) => [input, actual, ...(expected ? [expected] : [])],
  verdictOf: (facts, stderr) => (hasCrashed(facts, stderr) ? undefined : TESTLIB_CODES[facts.exitCode]),
  validExitCode: 0,
};

const baekjoon: Protocol = {
  ...testlib,
  checkerCall: ({ input, actual, expected = os.devNull }) => ({ args: [input, expected, actual] }),
  verdictOf(facts, stderr) {
    if (succeeded(facts)) return 'AC';
    return /assertion/i.test(stderr) || !hasCrashed(facts, stderr) ? 'WA' : undefined;
  },
};

function kattisArgs({ input, expected = os.devNull, feedback }: Files): string[] {
  return [input, expected, feedback + path.sep];
}

const kattis: Protocol = {
  needsAnswer: true,
  checkerCall: (files) => ({ args: kattisArgs(files), stdin: files.actual }),
  interactorArgs: kattisArgs,
  verdictOf: ({ signal, exitCode }) => (signal === 0 ? KATTIS_CODES[exitCode] : undefined),
  validExitCode: 42,
};

export const PROTOCOLS: Record<Helper['protocol'], Protocol> = { testlib, baekjoon, kattis };
