import { type Attempt, discard } from '../programs/session/attempt.ts';
import { windowsDoubt } from '../programs/session/doubts.ts';
import type { Runnable } from '../programs/session/runnable.ts';
import type { Session } from '../programs/session/session.ts';
import type { BuildFailure } from '../languages/compile.ts';
import type { Judgement, Ruling, Usage } from '../model/run-result.ts';
import { unlessMachineFault } from './blame.ts';

export const UNMEASURED: Usage = { wallMs: null, cpuMs: null, memoryKb: null };

export interface ConcludeOptions {
  /** Gets the file of the output, just before it is removed. */
  onOutput?: (file: string) => void;
  /** Whether a result with this verdict is worth its detail. */
  wantsDetail?: (ruling: Ruling) => boolean;
}

export function unbuiltJudgement({ verdict, doubt, message }: BuildFailure): Judgement {
  return { verdict, reason: null, doubt, ...UNMEASURED, detail: { message } };
}

/** Puts a ruling together with its run's figures and, if they are wanted, its details. The run's files then go. */
export async function conclude(
  session: Session,
  solution: Runnable,
  run: Attempt,
  given: Ruling,
  { wantsDetail = () => true, onOutput }: ConcludeOptions = {},
): Promise<Judgement> {
  const ruling = await unlessMachineFault(session, solution, run, given);
  const { verdict, reason = null, explain } = ruling;
  const { wallMs, cpuMs, memoryKb, stderrBytes } = run.facts;
  const judgement: Judgement = { verdict, reason, wallMs, cpuMs, memoryKb };
  const doubt = windowsDoubt(solution.program, ruling) ?? ruling.doubt;
  if (doubt) judgement.doubt = doubt;
  const hasNews = verdict !== 'AC' || stderrBytes > 0;
  if (hasNews && wantsDetail(ruling)) {
    const { explainRun } = await import('./explain.ts');
    const [ofRun, ofRuling] = [explainRun(run, solution, ruling), await explain?.()];
    const hint = [ofRun.hint, ofRuling?.hint].filter(Boolean).join('\n') || undefined;
    judgement.detail = { ...ofRun, ...ofRuling, hint };
  }
  onOutput?.(run.request.stdout);
  discard(run, session.executor.scratch);
  return judgement;
}
