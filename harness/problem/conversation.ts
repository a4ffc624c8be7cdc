import { execa } from 'execa';
import { type Attempt, OUTPUT_BYTES, requestFor } from '../execution/attempt.ts';
import type { Runnable } from '../execution/solution.ts';
import type { Data, Helper } from '../model/problem.ts';
import type { Ruling } from '../model/run-result.ts';
import type { Launch } from '../process/executor.ts';
import type { Scratch } from '../process/scratch.ts';
import type { ProblemContext } from './context.ts';
import { buildHelper, HelperFault } from './helper.ts';
import { rulingOf, withFiles } from './program-checker.ts';
import { PROTOCOLS } from './protocols.ts';
import { Relay } from './relay.ts';
import { Transcript } from './transcript.ts';

/** How long the interactor may go on once the solution has ended. */
const GRACE_MS = 5000;

/** What happened between a solution and an interactor. */
export interface Conversation {
  /** The solution's run. */
  run: Attempt;
  /** What the interactor decided. */
  ruling: Ruling;
  /** Whether the interactor ended while the solution still ran. */
  endedFirst: boolean;
  interactorWasStopped: boolean;
  /** What the interactor wrote to its own output file. */
  report: Data;
  transcript: string;
}

interface Sides {
  solution: Runnable;
  interactor: Runnable;
  rule: (run: Attempt) => Ruling;
}

async function converse(
  launch: Launch,
  scratch: Scratch,
  { solution, interactor, rule }: Sides,
): Promise<Omit<Conversation, 'report'>> {
  const pipes = [scratch.path(), scratch.path(), scratch.path(), scratch.path()] as const;
  const [solutionIn, solutionOut, interactorIn, interactorOut] = pipes;
  if ((await execa('mkfifo', pipes, { reject: false })).failed) {
    throw new HelperFault('Interactive problems need mkfifo. On Windows, use WSL.');
  }

  const [stopSolution, stopInteractor] = [new AbortController(), new AbortController()];
  const transcript = new Transcript();
  let [said, heard] = [0, 0];
  const questions = new Relay(solutionOut, interactorIn, (chunk) => {
    transcript.add('>', chunk);
    if ((said += chunk.length) > OUTPUT_BYTES) stopSolution.abort();
  });
  const answers = new Relay(interactorOut, solutionIn, (chunk) => {
    transcript.add('<', chunk);
    if ((heard += chunk.length) > OUTPUT_BYTES) stopInteractor.abort();
  });

  const start = async (
    side: Runnable,
    stdin: string,
    stdout: string,
    stop: AbortController,
  ): Promise<Attempt> => {
    const request = { ...requestFor(side, scratch, stdin), stdout };
    if (side === interactor) request.limits.wallMs += 2 * solution.limits.timeMs;
    return { request, facts: await launch(request, stop.signal) };
  };
  let grace: NodeJS.Timeout | undefined;
  try {
    const [run, outcome] = await Promise.all([
      start(solution, solutionIn, solutionOut, stopSolution).then((ended) => {
        grace = setTimeout(() => stopInteractor.abort(), GRACE_MS);
        questions.finish();
        return ended;
      }),
      start(interactor, interactorIn, interactorOut, stopInteractor).then((ended) => {
        const [ruling, endedFirst] = [rule(ended), grace === undefined];
        if (endedFirst && ruling.verdict !== 'AC') stopSolution.abort();
        answers.finish();
        scratch.giveBack(ended.request.stderr, ended.facts.stderrBytes);
        return { ruling, endedFirst, interactorWasStopped: ended.facts.stopped !== null };
      }),
    ]);
    if (said > OUTPUT_BYTES) run.facts.stopped = 'output';
    run.request.stdout = scratch.file('');
    return { run, ...outcome, transcript: String(transcript) };
  } finally {
    clearTimeout(grace);
    questions.close();
    answers.close();
    for (const pipe of pipes) scratch.removeFile(pipe);
  }
}

/** Runs a solution against an interactor, each one's stdout leading to the other's stdin. */
export function withConversation<T>(
  context: ProblemContext,
  helper: Helper,
  solution: Runnable,
  { input, expected }: { input: string; expected: Data | undefined },
  task: (conversation: Conversation) => Promise<T>,
): Promise<T> {
  const { executor } = context.session;
  const submission = { input: { file: input }, expected, actual: { text: '' } };
  return withFiles(executor.scratch, submission, false, async (files) => {
    const interactor = await buildHelper(context, helper, PROTOCOLS[helper.protocol].interactorArgs(files));
    const sides = { solution, interactor, rule: (run: Attempt) => rulingOf(helper, run, files.feedback) };
    const talk = await executor.withSlot((launch) => converse(launch, executor.scratch, sides));
    return task({ ...talk, report: { file: files.actual } });
  });
}
