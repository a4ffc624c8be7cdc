import type { Ruling } from '../model/run-result.ts';
import { UserError } from '../util/errors.ts';
import { getOrAdd } from '../util/memoize.ts';
import { textOf } from '../util/text.ts';
import { type Checker, comparisonChecker, type Submission } from './checker.ts';
import type { ProblemContext } from './context.ts';

const NO_CHECKER = 'has many right answers and no checker, so an output that differs is left unchecked (OK).';

async function askHook({ hooks }: ProblemContext, { input, expected, actual }: Submission): Promise<Ruling> {
  const [answer] = await hooks.call('check', [
    [{ input: textOf(input), expected: expected && textOf(expected), actual: textOf(actual) }],
  ]);
  if (typeof answer === 'string') {
    return { verdict: 'WA', explain: () => ({ message: answer.slice(0, 2000) }) };
  }
  if (typeof answer !== 'boolean') throw hooks.fault('it must return true, false or a reason.', 'check');
  return { verdict: answer ? 'AC' : 'WA' };
}

/** A checker of the problem's own. If it fails, the verdict is JE. */
function custom(check: (submission: Submission) => Promise<Ruling>): Checker {
  return {
    hasOneAnswer: false,
    check: (submission) =>
      check(submission).catch((error: unknown): Ruling => {
        if (!(error instanceof UserError)) throw error;
        return { verdict: 'JE', explain: () => ({ message: error.message }) };
      }),
  };
}

async function choose(context: ProblemContext): Promise<Checker> {
  const { problem, hooks, session } = context;
  if (await hooks.has('check')) return custom((submission) => askHook(context, submission));
  if (problem.checkers.length > 0) {
    const { askCheckers } = await import('./program-checker.ts');
    return custom((submission) => askCheckers(context, submission));
  }
  if (problem.comparison.mismatch === 'OK' && !problem.interactor) {
    session.warn(`Problem ${problem.id} ${NO_CHECKER}`);
  }
  return comparisonChecker(problem.comparison);
}

const chosen = new WeakMap<ProblemContext, Promise<Checker>>();

/** A problem's `check` hook, or else its checker program, or else its comparison. */
export function checkerOf(context: ProblemContext): Promise<Checker> {
  return getOrAdd(chosen, context, () =>
    choose(context).catch((error) => custom(() => Promise.reject(error))),
  );
}

/** Whether an output can be judged only against an answer. */
export async function needsAnswers({ problem, hooks }: ProblemContext): Promise<boolean> {
  return !problem.interactor && !(await hooks.has('check'));
}
