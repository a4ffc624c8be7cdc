import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import type { Helper } from '../model/problem.ts';
import type { Detail } from '../model/run-result.ts';
import type { Launch } from '../process/executor.ts';
import { type Attempt, discard, OUTPUT_BYTES, requestFor } from './attempt.ts';
import type { Ruling } from './checker.ts';
import type { Contestant } from './contestant.ts';
import { type Failure, failureOf } from './failure.ts';
import { enterHelper, HelperFault } from './helper.ts';
import { rulingOf } from './program-checker.ts';
import type { Referee, Trial } from './referee.ts';
import { Relay } from './relay.ts';
import { Transcript } from './transcript.ts';

/** How long the interactor may go on once the solution has ended. */
const GRACE_MS = 5000;
const FLUSH_HINT =
  'Both sides were waiting. Flush after each line: cout << endl, fflush(stdout), print(..., flush=True). ' +
  'Read a line at a time, not to the end of the input.';

interface Conversation {
  solution: Attempt;
  interactor: Attempt;
  /** The interactor's ruling, if it ended while the solution still ran. */
  early: Ruling | undefined;
  transcript: Transcript;
}

export interface Interaction {
  run: Attempt;
  outcome: Failure;
  explain: () => Promise<Detail>;
}

async function converse(
  launch: Launch,
  referee: Referee,
  [solution, interactor]: [Contestant, Contestant],
  folder: string,
  rule: (run: Attempt) => Ruling,
): Promise<Conversation> {
  const { scratch } = referee.session.executor;
  const pipes = ['a', 'b', 'c', 'd'].map((name) => path.join(folder, name));
  const [solutionIn = '', solutionOut = '', interactorIn = '', interactorOut = ''] = pipes;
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
    contestant: Contestant,
    stdin: string,
    stdout: string,
    cancel: AbortController,
  ): Promise<Attempt> => {
    const request = { ...requestFor(contestant, scratch, stdin), stdout };
    if (contestant === interactor) request.limits.wallMs += 2 * solution.limits.timeMs;
    return { request, facts: await launch(request, cancel.signal) };
  };
  let early: Ruling | undefined;
  let grace: NodeJS.Timeout | undefined;
  try {
    const [solutionRun, interactorRun] = await Promise.all([
      start(solution, solutionIn, solutionOut, stopSolution).then((run) => {
        grace = setTimeout(() => stopInteractor.abort(), GRACE_MS);
        questions.finish();
        return run;
      }),
      start(interactor, interactorIn, interactorOut, stopInteractor).then((run) => {
        early = grace ? undefined : rule(run);
        if (early && early.verdict !== 'AC') stopSolution.abort();
        answers.finish();
        return run;
      }),
    ]);
    if (said > OUTPUT_BYTES) solutionRun.facts.stopped = 'output';
    return { solution: solutionRun, interactor: interactorRun, early, transcript };
  } finally {
    clearTimeout(grace);
    questions.close();
    answers.close();
  }
}

/** The interactor crashes, or ends first with WA; then the solution's own failure; then the interactor's verdict. */
function decide(
  { early, interactor }: Conversation,
  failure: Failure | undefined,
  ruling: Ruling,
): Failure | Ruling {
  if (early && early.verdict !== 'AC') return early;
  // An interactor that was only waiting may well crash when a stalled solution is killed.
  const wasWaiting = failure?.reason === 'Idle' && !interactor.facts.stopped;
  return ruling.verdict === 'JE' && !wasWaiting ? ruling : (failure ?? ruling);
}

/** Runs a solution against the problem's interactor, each one's stdout leading to the other's stdin. */
export async function interact(
  referee: Referee,
  helper: Helper,
  contestant: Contestant,
  { input, expected }: Trial,
): Promise<Interaction> {
  const { executor } = referee.session;
  const folder = executor.scratch.folder();
  const [report, answerCopy] = [path.join(folder, 'tout'), path.join(folder, 'answer')];
  fs.writeFileSync(report, '');
  if (expected && 'text' in expected) fs.writeFileSync(answerCopy, expected.text);
  const answer = expected && ('file' in expected ? expected.file : answerCopy);
  const args =
    helper.protocol === 'kattis'
      ? [input, answer ?? os.devNull, folder + path.sep]
      : [input, report, ...(answer ? [answer] : [])];

  const rule = (run: Attempt): Ruling => rulingOf(helper, run, folder);
  const sides: [Contestant, Contestant] = [contestant, await enterHelper(referee, helper, args)];
  const talk = await executor.withSlot((launch) => converse(launch, referee, sides, folder, rule));
  let decision = decide(talk, failureOf(talk.solution, contestant), rule(talk.interactor));
  if (decision.verdict === 'AC' && referee.problem.checker) {
    decision = await referee.check({
      input: { file: input },
      expected: expected ?? { text: '' },
      actual: { file: report },
    });
  }
  discard(talk.interactor, executor.scratch);
  fs.rmSync(folder, { recursive: true, force: true });

  const reason = 'reason' in decision ? decision.reason : null;
  const hint = reason === 'Idle' && !talk.early ? { hint: FLUSH_HINT } : {};
  const ruled = 'explain' in decision ? decision.explain : undefined;
  return {
    run: { ...talk.solution, request: { ...talk.solution.request, stdout: executor.scratch.file('') } },
    outcome: { verdict: decision.verdict, reason },
    explain: async () => ({
      output: undefined,
      transcript: String(talk.transcript),
      ...hint,
      ...(await ruled?.()),
    }),
  };
}
