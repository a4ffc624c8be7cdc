import { diagnoseCrash } from '../judge/diagnose-crash.ts';
import { judgeCase } from '../judge/judge-case.ts';
import { type PreparedCase, withCase } from '../judge/prepared-case.ts';
import type { BuildFailure } from '../languages/compile.ts';
import type { Variant } from '../model/problem.ts';
import type { Counterexample } from '../model/stress-result.ts';
import { isPass } from '../model/verdict.ts';
import { previewOf } from '../problem/preview.ts';
import { readSlice } from '../util/read-slice.ts';
import { textOf } from '../util/text.ts';
import { MB } from '../util/units.ts';
import type { Examiner } from './examiner.ts';
import type { Minimised } from './minimise.ts';
import type { Failure } from './search.ts';

const MOST_OUTPUT_BYTES = 4 * MB;

/** Runs an input in a real process, to confirm the failure and to show what it printed. */
async function replay(
  { context, reference }: Examiner,
  failure: Failure,
  { input, shrunk }: Minimised,
): Promise<Counterexample> {
  const { subject } = failure;
  const isReference = subject === reference;
  const output = input === failure.input ? failure.output : undefined;
  let actual = '';
  const onOutput = (file: string): void => void (actual = readSlice(file, 0, MOST_OUTPUT_BYTES).toString());
  const judge = async (prepared: PreparedCase) => {
    const judged = await judgeCase(context, subject.solution, prepared, { onOutput, recheck: () => false });
    const {
      verdict,
      reason,
      detail = {},
    } = await diagnoseCrash(context.session, subject.solution, prepared.input, judged);
    const shown = { name: 'counterexample', input: { text: input }, output: prepared.expected };
    const preview = await previewOf(context, shown, { lines: 40 });
    return {
      verdict,
      reason,
      detail,
      preview,
      expected: prepared.expected ? textOf(prepared.expected) : null,
    };
  };
  const { verdict, reason, detail, preview, expected } = await withCase(
    context,
    { input: { text: input }, output },
    judge,
    { asksReference: !isReference },
  );
  return {
    solution: subject.solution.name,
    verdict,
    reason,
    isReference,
    input,
    expected,
    actual,
    origin: failure.origin,
    originalBytes: Buffer.byteLength(failure.input),
    shrunk,
    detail,
    preview,
  };
}

/** The first offer on which a real process repeats the failure, or else the last. */
export async function counterexampleOf(
  examiner: Examiner,
  failure: Failure,
  offers: AsyncIterable<Minimised>,
): Promise<Counterexample> {
  let last: Counterexample | undefined;
  for await (const offer of offers) {
    last = await replay(examiner, failure, offer);
    if (last.verdict === failure.verdict) break;
  }
  last ??= await replay(examiner, failure, { input: failure.input, shrunk: 'no' });
  if (!isPass(last.verdict)) return last;
  const hint = 'It passed on a last run: it is close to a limit, or its output is not the same each time.';
  return { ...last, verdict: failure.verdict, detail: { ...last.detail, hint } };
}

/** A solution that does not build fails on every input, and so on the empty one. */
export function unbuiltCounterexample(
  { name, verdict, message }: Variant & BuildFailure,
  isReference: boolean,
): Counterexample {
  return {
    solution: name,
    verdict,
    reason: null,
    isReference,
    input: '',
    expected: null,
    actual: '',
    origin: 'the build',
    originalBytes: 0,
    shrunk: 'no',
    detail: { message },
    preview: { name: '', input: '' },
  };
}
