import type { AttemptOptions } from '../execution/attempt.ts';
import { judgeCase } from '../judge/judge-case.ts';
import { type PreparedCase, withCase } from '../judge/prepared-case.ts';
import { isPass } from '../model/verdict.ts';
import { checkerOf } from '../problem/choose-checker.ts';
import type { ProblemContext } from '../problem/context.ts';
import { readSlice } from '../util/read-slice.ts';
import { textOf } from '../util/text.ts';
import { MB } from '../util/units.ts';
import type { ConfirmOptions, Rules } from './examiner.ts';
import type { Finding, Subject, Trial } from './trial.ts';

const MOST_OUTPUT_BYTES = 4 * MB;

/** A problem's own checker, and the verdict path that every command shares. */
export async function rulesOf(context: ProblemContext, reference: Subject | undefined): Promise<Rules> {
  const { checkAll, isCustom } = await checkerOf(context);

  function judge(
    trial: Trial,
    subjects: readonly Subject[],
    { signal, isAlone = false }: ConfirmOptions,
  ): Promise<Finding | undefined> {
    const options: AttemptOptions = {
      isAlone,
      recheck: () => !signal?.aborted,
      launch: (request, launch) => launch(request, signal),
    };

    async function judgeOne(subject: Subject, prepared: PreparedCase): Promise<Finding | undefined> {
      let [actual, hasFailed] = ['', false];
      const judgement = await judgeCase(context, subject.solution, prepared, {
        ...options,
        wantsDetail: ({ verdict }) => (hasFailed = !isPass(verdict) && !signal?.aborted),
        onOutput: (file) => void (actual = hasFailed ? readSlice(file, 0, MOST_OUTPUT_BYTES).toString() : ''),
      });
      if (isPass(judgement.verdict) || signal?.aborted) return undefined;
      const answer = subject === reference && !trial.output ? undefined : prepared.expected;
      return { subject, trial, judgement, expected: answer ? textOf(answer) : null, actual };
    }

    return withCase(
      context,
      trial,
      async (prepared) => {
        if (reference && prepared.referenceFailure) {
          return {
            subject: reference,
            trial,
            judgement: prepared.referenceFailure,
            expected: null,
            actual: '',
          };
        }
        // A reference that has just given the answer can be faulted only by a checker of the problem's own.
        const hasAnswered = reference && !trial.output && !context.problem.interactor;
        const others = hasAnswered ? subjects.filter((subject) => subject !== reference) : subjects;
        const judged = hasAnswered && isCustom ? [reference, ...others] : others;
        return (await Promise.all(judged.map((subject) => judgeOne(subject, prepared)))).find(Boolean);
      },
      options,
    );
  }

  return { checkAll, judge };
}
