import { bytesOf } from '../compare/bytes.ts';
import { excerpt, excerptOfEnds } from '../compare/excerpt.ts';
import { type Attempt, stderrOf, stdoutOf } from '../execution/attempt.ts';
import { lastWords } from '../execution/exit.ts';
import type { Runnable } from '../execution/solution.ts';
import { fixedFileHint } from '../languages/fixed-file.ts';
import type { Program } from '../languages/program.ts';
import { traceToSource } from '../languages/source-trace.ts';
import type { Detail, Ruling } from '../model/run-result.ts';
import { isPass } from '../model/verdict.ts';

const IDLE_HINT =
  'It used little CPU time but did not end: it sleeps, or waits for something that never comes.';

/** Frames inside the runtime say nothing about the user's code. */
const RUNTIME_NOISE = /^ +at .*(\bnode:|preload\.cjs).*\n|^Node\.js v.*\n?/gm;

export function explainCrash(stderr: string, program: Program): Detail {
  const { text, location } = traceToSource(stderr.replaceAll(RUNTIME_NOISE, ''), program);
  return {
    stderr: excerptOfEnds(bytesOf({ text: text.trim() })) || undefined,
    location,
    hint: fixedFileHint(program, stderr),
  };
}

/** What a run printed, and for a crash where it happened. */
export function explainRun(run: Attempt, { program }: Runnable, { verdict, reason }: Ruling): Detail {
  const output = excerpt(stdoutOf(run));
  if (verdict === 'RE') return { output, ...explainCrash(lastWords(run), program) };
  const stderr = run.facts.stderrBytes > 0 ? excerptOfEnds(stderrOf(run)) : undefined;
  if (isPass(verdict)) return { output, stderr };
  return { output, stderr, hint: reason === 'Idle' ? IDLE_HINT : fixedFileHint(program, stderr ?? '') };
}
