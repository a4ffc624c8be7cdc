import { bytesOf } from '../compare/bytes.ts';
import { excerpt, excerptOfEnds } from '../compare/excerpt.ts';
import { type Attempt, stderrOf, stdoutOf } from '../../programs/session/attempt.ts';
import { localHint } from '../../programs/session/debug-solution.ts';
import { lastWords } from '../../programs/session/exit.ts';
import type { Runnable } from '../../programs/session/runnable.ts';
import { readSource } from '../../programs/languages/c-includes.ts';
import { fixedFileHint } from '../../programs/languages/fixed-file.ts';
import { traceToSource } from '../../programs/languages/source-trace.ts';
import type { Detail, Ruling } from '../../model/run-result.ts';
import { isPass } from '../../model/verdict.ts';
import { IS_WINDOWS } from '../../util/system.ts';
import { briefReport } from './sanitizer-report.ts';

const IDLE_HINT =
  'It used little CPU time but did not end: it sleeps, or waits for something that never comes.';

const I64_HINT = '%I64d works only on Windows, so it is misread here. %lld works everywhere.';

/** Frames inside the runtime say nothing about the user's code. */
const RUNTIME_NOISE = /^ +at .*(\bnode:|preload\.cjs).*\n|^Node\.js v.*\n?/gm;

function hintFor(
  run: Attempt,
  { program, files }: Runnable,
  { reason }: Ruling,
  stderr: string,
): string | undefined {
  if (reason === 'Idle') return IDLE_HINT;
  if (!IS_WINDOWS && readSource(program.path).includes('%I64')) return I64_HINT;
  if (files.input === undefined && files.output === undefined) return fixedFileHint(program, stderr);
  const duty = `This problem's solutions read ${files.input ?? 'stdin'} and write ${files.output ?? 'stdout'}.`;
  if (run.lacksOutputFile) return `${duty} This one wrote no ${files.output}.`;
  return files.input !== undefined && !readSource(program.path).includes(files.input) ? duty : undefined;
}

/** What a run printed, and for a crash where it happened. */
export function explainRun(run: Attempt, solution: Runnable, ruling: Ruling): Detail {
  const output = excerpt(stdoutOf(run));
  const printed = run.facts.stderrBytes > 0 ? excerptOfEnds(stderrOf(run)) : undefined;
  if (isPass(ruling.verdict) || ruling.verdict === 'JE') return { output, stderr: printed };
  const stderr = lastWords(run);
  const { program } = solution;
  const hints = [hintFor(run, solution, ruling, stderr), localHint(program)];
  const hint = hints.filter(Boolean).join('\n') || undefined;
  if (ruling.verdict !== 'RE') return { output, stderr: printed, hint };
  const { text, location } = traceToSource(stderr.replaceAll(RUNTIME_NOISE, ''), program);
  const shown = briefReport(text, program) ?? excerptOfEnds(bytesOf({ text: text.trim() }));
  return { output, stderr: shown || undefined, location, hint };
}
