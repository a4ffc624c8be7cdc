import fs from 'node:fs';
import path from 'node:path';
import { bytesOf } from '../compare/bytes.ts';
import { excerpt } from '../compare/excerpt.ts';
import type { Data, Helper } from '../model/problem.ts';
import type { Verdict } from '../model/verdict.ts';
import { isFile } from '../util/files.ts';
import { type Attempt, stderrOf, stdoutOf } from './attempt.ts';
import type { Checker, Ruling } from './checker.ts';
import { lastWords } from './failure.ts';
import { helperFault, messageIn, runHelper } from './helper.ts';
import type { Referee } from './referee.ts';

/** An uncaught error exits with 1 in most languages, which testlib's convention would take for WA. */
const STACK_TRACE = /^Traceback \(|^\s+at .+[:(]\d+|panicked at|^goroutine \d/m;
/** 4 is text after the answer, 7 a partial score and 8 an early end of file. */
const TESTLIB: Partial<Record<number, Verdict>> = { 0: 'AC', 1: 'WA', 2: 'PE', 4: 'PE', 7: 'WA', 8: 'PE' };
const KATTIS: Partial<Record<number, Verdict>> = { 42: 'AC', 43: 'WA' };

function verdictOf({ protocol }: Helper, run: Attempt): Verdict | undefined {
  const { exitCode, signal, stopped, startError } = run.facts;
  if (stopped || startError) return undefined;
  const stderr = exitCode === 0 && signal === 0 ? '' : lastWords(stderrOf(run));
  if (protocol === 'baekjoon' && /assertion/i.test(stderr)) return 'WA';
  if (signal !== 0) return undefined;
  if (protocol === 'kattis') return KATTIS[exitCode];
  if (STACK_TRACE.test(stderr)) return undefined;
  return protocol === 'testlib' ? TESTLIB[exitCode] : exitCode === 0 ? 'AC' : 'WA';
}

/** What a checker or an interactor has decided. `feedback` is the folder that a Kattis one was given. */
export function rulingOf(helper: Helper, run: Attempt, feedback: string): Ruling {
  const verdict = verdictOf(helper, run);
  const note = path.join(feedback, 'judgemessage.txt');
  const said = isFile(note)
    ? excerpt(bytesOf({ file: note }), 6).trim()
    : messageIn(run) || (run.facts.outputBytes > 0 ? excerpt(stdoutOf(run), 6).trim() : '');
  const message = verdict ? said || undefined : helperFault(helper, run).message;
  return { verdict: verdict ?? 'JE', explain: () => ({ message }) };
}

function trimmed(bytes: Buffer): Buffer {
  // The look-behind tries each run of whitespace once, which keeps this linear.
  return Buffer.from(
    bytes
      .toString('latin1')
      .replaceAll(/(?<![ \t\r])[ \t\r]+(?=\n|$)/g, '')
      .replace(/(?<!\n)\n+$/, ''),
    'latin1',
  );
}

export function programChecker(referee: Referee, checker: Helper): Checker {
  const { scratch } = referee.session.executor;
  return async ({ input, expected, actual }) => {
    if (!expected) return { verdict: 'OK' };
    const folder = scratch.folder();
    const fileOf = (data: Data, name: string, trim: boolean): string => {
      if ('file' in data && !trim) return data.file;
      const bytes = 'file' in data ? fs.readFileSync(data.file) : Buffer.from(data.text);
      fs.writeFileSync(path.join(folder, name), trim ? trimmed(bytes) : bytes);
      return path.join(folder, name);
    };
    const [given, wanted, got] = [
      fileOf(input, 'input', false),
      fileOf(expected, 'expected', checker.trim),
      fileOf(actual, 'actual', checker.trim),
    ];
    const calls = {
      testlib: { args: [given, got, wanted] },
      baekjoon: { args: [given, wanted, got] },
      kattis: { args: [given, wanted, folder + path.sep], stdin: got },
    };
    try {
      return await runHelper(referee, checker, calls[checker.protocol], (run) =>
        rulingOf(checker, run, folder),
      );
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  };
}
