import { bytesOf } from '../compare/bytes.ts';
import type { TrialSource } from '../inputs/trial.ts';
import type { Data, TestCase } from '../model/problem.ts';
import { withDeadline } from '../util/deadline.ts';
import { textOf } from '../util/text.ts';
import { KB } from '../util/units.ts';
import type { Doubt } from './examiner.ts';
import { type Search, search } from './search.ts';
import { type Finding, isOverLimit } from './subject.ts';

/** A reference is held against the stored answers for this long, which a brute force soon uses up. */
const REFERENCE_MS = 1000;
const SANITIZED_MS = 500;
const SMALL_BYTES = 64 * KB;

/** A runner takes text, so a small file is read. */
function inline(data: Data): Data {
  return bytesOf(data).size <= SMALL_BYTES ? { text: textOf(data) } : data;
}

function sourceOf(cases: readonly TestCase[]): TrialSource {
  return {
    count: cases.length,
    range: async (from, to) =>
      cases.slice(from, to).map(({ name, input, output }) => ({
        input: inline(input),
        output: output && inline(output),
        isStored: true,
        origin: `case ${name}`,
      })),
  };
}

/**
 * Tries the stored cases. Their answers stand in for the reference, which is itself tried on them only while it is
 * quick. With `isBruteForce`, only a wrong answer counts against it.
 */
export async function searchStored(
  cases: readonly TestCase[],
  plan: Omit<Search, 'source'>,
  isBruteForce: boolean,
): ReturnType<typeof search> {
  const { reference } = plan.examiner;
  const variants = plan.subjects.filter((subject) => subject !== reference);
  if (!reference || variants.length === 0) return search({ ...plan, source: sourceOf(cases) });

  const answered = cases
    .filter(({ output }) => output)
    .map((one) => ({ one, size: bytesOf(one.input).size }));
  const source = sourceOf(answered.sort((a, b) => a.size - b.size).map(({ one }) => one));
  const own = await withDeadline(REFERENCE_MS, undefined, (signal) =>
    search({ ...plan, source, subjects: [reference], signal }),
  );
  const verdict = own.finding?.judgement.verdict;
  if (verdict && !isOverLimit(verdict) && !(isBruteForce && verdict === 'RE')) return own;
  return search({ ...plan, source: sourceOf(cases), subjects: variants });
}

/** Tries the stored cases under the sanitizer, the largest first. */
export async function searchSanitized(
  cases: readonly TestCase[],
  { examiner, subjects }: Pick<Search, 'examiner' | 'subjects'>,
): Promise<Finding | undefined> {
  const end = performance.now() + SANITIZED_MS;
  const sorted = cases.toSorted((a, b) => bytesOf(b.input).size - bytesOf(a.input).size);
  const doubts = subjects.map((subject): Doubt => ({ subject, kind: 'unseen' }));
  for (const { name, input } of doubts.length > 0 ? sorted : []) {
    const finding = await examiner.confirm({ input, isStored: true, origin: `case ${name}` }, doubts);
    if (finding || performance.now() > end) return finding;
  }
  return undefined;
}
