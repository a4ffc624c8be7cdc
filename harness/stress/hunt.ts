import { bytesOf } from '../compare/bytes.ts';
import type { TestCase } from '../model/problem.ts';
import type { OnProgress } from '../model/progress.ts';
import { plural } from '../util/units.ts';
import type { Doubt, Examiner } from './examiner.ts';
import type { Inputs } from './inputs.ts';
import { type Search, search } from './search.ts';
import { searchStored } from './stored.ts';
import { noTotals, type Totals } from './totals.ts';
import { type Finding, isOverLimit } from './trial.ts';

const LEAST_ACCEPTED = 0.02;
/** Enough inputs to tell that nearly all are rejected. */
const ENOUGH_TO_GIVE_UP = 2000;
/** However short `--time` is, new inputs get this long, or until this many have run. */
const GRACE = { ms: 1000, inputs: 25 };
/** The stored cases leave the rest of the time to new inputs. */
const STORED_SHARE = 0.75;
/** An input this short that breaks a limit shows a hang, and a larger one would say less. */
const READABLE_LENGTH = 256;

export interface HuntOptions {
  /** In milliseconds. */
  time: number;
  maxSize?: number | undefined;
  onProgress?: OnProgress | undefined;
}

export interface Hunt {
  finding: Finding | undefined;
  storedCases: number;
  totals: Totals;
}

export function isStarved({ accepted, rejected }: Totals): boolean {
  return accepted < LEAST_ACCEPTED * (accepted + rejected);
}

/** A limit that a middling input breaks is broken more clearly at full size. */
async function clearest(finding: Finding, inputs: Inputs, examiner: Examiner): Promise<Finding> {
  const { subject, trial, judgement } = finding;
  const isMiddling = !trial.isFullSize && bytesOf(trial.input).size > READABLE_LENGTH;
  const full = isOverLimit(judgement.verdict) && isMiddling ? await inputs.fullSize() : undefined;
  if (!full || bytesOf(full.input).size < 2 * bytesOf(trial.input).size) return finding;
  const other = await examiner.confirm(full, [{ subject, kind: 'heavy' }], { isAlone: true });
  return other?.subject === subject && other.judgement.verdict === judgement.verdict ? other : finding;
}

/** Shares the time between the stored cases and generated inputs, and stops at the first failure. */
export async function hunt(
  cases: readonly TestCase[],
  inputs: Inputs,
  plan: Pick<Search, 'examiner' | 'subjects' | 'jobs'>,
  { time, maxSize, onProgress }: HuntOptions,
): Promise<Hunt> {
  const start = performance.now();
  const elapsed = (): number => performance.now() - start;

  const hasStoredTime = (): boolean => {
    onProgress?.({ fraction: elapsed() / time, label: 'stored cases' });
    return elapsed() < Math.max(STORED_SHARE * time, 2 * GRACE.ms);
  };
  const stored = await searchStored(cases, { ...plan, goesOn: hasStoredTime }, maxSize !== undefined);
  const [storedCases, storedMs] = [stored.totals.accepted, elapsed()];
  if (stored.finding) return { finding: stored.finding, storedCases, totals: noTotals() };

  const goesOn = (totals: Totals): boolean => {
    const { accepted, rejected } = totals;
    onProgress?.({ fraction: elapsed() / time, label: plural(accepted, 'input') });
    if (rejected > ENOUGH_TO_GIVE_UP && isStarved(totals)) return false;
    return (
      elapsed() < Math.max(time, accepted < GRACE.inputs ? storedMs + GRACE.ms : 0) ||
      accepted + rejected === 0
    );
  };
  const { totals, finding } = await search({ ...plan, source: inputs, goesOn });
  if (finding) return { finding: await clearest(finding, inputs, plan.examiner), storedCases, totals };

  // A pass never rests on the runners alone.
  const hosted = plan.subjects.filter(({ runner }) => runner.kind === 'warm');
  const doubts = hosted.map((subject): Doubt => ({ subject, kind: 'unseen' }));
  const audit =
    totals.first && hosted.length > 0 ? await plan.examiner.confirm(totals.first, doubts) : undefined;
  return { finding: audit, storedCases, totals };
}
