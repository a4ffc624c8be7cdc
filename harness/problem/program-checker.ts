import fs from 'node:fs';
import path from 'node:path';
import { bytesOf } from '../compare/bytes.ts';
import { excerpt } from '../compare/excerpt.ts';
import { type Attempt, stdoutOf } from '../execution/attempt.ts';
import { lastWords } from '../execution/exit.ts';
import type { Data, Helper } from '../model/problem.ts';
import type { Ruling } from '../model/run-result.ts';
import type { Scratch } from '../process/scratch.ts';
import { isFile } from '../util/files.ts';
import type { Submission } from './checker.ts';
import type { ProblemContext } from './context.ts';
import { helperFault, messageIn, runHelper } from './helper.ts';
import { type Files, PROTOCOLS } from './protocols.ts';

/** What a checker or an interactor has decided. `feedback` is the folder that a Kattis one was given. */
export function rulingOf(helper: Helper, run: Attempt, feedback: string): Ruling {
  const { facts } = run;
  const ruling =
    facts.stopped || facts.startError
      ? undefined
      : PROTOCOLS[helper.protocol].rule(facts, lastWords(run), helper);
  const note = path.join(feedback, 'judgemessage.txt');
  const said = isFile(note)
    ? excerpt(bytesOf({ file: note }), 6).trim()
    : messageIn(run) || (run.facts.outputBytes > 0 ? excerpt(stdoutOf(run), 6).trim() : '');
  const message = ruling ? said || undefined : helperFault(helper, run).message;
  return { verdict: 'JE', ...ruling, explain: () => ({ message }) };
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

/** Gives a task a submission as files. With `trim`, the outputs lose the whitespace at the ends of their lines. */
export async function withFiles<T>(
  scratch: Scratch,
  { input, expected, actual }: Submission,
  trim: boolean,
  task: (files: Files) => Promise<T>,
): Promise<T> {
  const folder = scratch.folder();
  const fileOf = (data: Data, name: string, trims: boolean): string => {
    if ('file' in data && !trims) return data.file;
    const bytes = 'file' in data ? fs.readFileSync(data.file) : Buffer.from(data.text);
    fs.writeFileSync(path.join(folder, name), trims ? trimmed(bytes) : bytes);
    return path.join(folder, name);
  };
  try {
    return await task({
      input: fileOf(input, 'input', false),
      expected: expected && fileOf(expected, 'expected', trim),
      actual: fileOf(actual, 'actual', trim),
      feedback: folder,
    });
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

async function askChecker(context: ProblemContext, checker: Helper, submission: Submission): Promise<Ruling> {
  const protocol = PROTOCOLS[checker.protocol];
  if (protocol.needsAnswer && !submission.expected) return { verdict: 'OK' };
  return withFiles(context.session.executor.scratch, submission, checker.trim, (files) =>
    runHelper(context, checker, protocol.checkerCall(files), (run) => rulingOf(checker, run, files.feedback)),
  );
}

/** Every checker must accept. The first that does not has the last word. */
export async function askCheckers(context: ProblemContext, submission: Submission): Promise<Ruling> {
  let ruling: Ruling = { verdict: 'OK' };
  for (const checker of context.problem.checkers) {
    ruling = await askChecker(context, checker, submission);
    if (ruling.verdict !== 'AC') break;
  }
  return ruling;
}
