import { UserError } from '../util/errors.ts';
import { textOf } from '../util/text.ts';
import { type Checker, comparisonChecker } from './checker.ts';
import type { Referee } from './referee.ts';

const NO_CHECKER = 'has many right answers and no checker, so an output that differs is left unchecked (OK).';

function hookChecker({ hooks }: Referee): Checker {
  return async ({ input, expected, actual }) => {
    const [answer] = await hooks.call('check', [
      [{ input: textOf(input), expected: expected && textOf(expected), actual: textOf(actual) }],
    ]);
    if (typeof answer === 'string') {
      return { verdict: 'WA', explain: () => ({ message: answer.slice(0, 2000) }) };
    }
    if (typeof answer !== 'boolean') throw hooks.fault('it must return true, false or a reason.', 'check');
    return { verdict: answer ? 'AC' : 'WA' };
  };
}

async function choose(referee: Referee): Promise<{ checker: Checker; isCustom: boolean }> {
  const { problem, hooks, session } = referee;
  if (await hooks.has('check')) return { checker: hookChecker(referee), isCustom: true };
  if (problem.checker) {
    const { programChecker } = await import('./program-checker.ts');
    return { checker: programChecker(referee, problem.checker), isCustom: true };
  }
  if (problem.comparison.mismatch === 'OK' && !problem.interactor) {
    session.warn(`Problem ${problem.id} ${NO_CHECKER}`);
  }
  return { checker: comparisonChecker(problem.comparison), isCustom: false };
}

function faultRuling(error: unknown): ReturnType<Checker> {
  if (!(error instanceof UserError)) throw error;
  return { verdict: 'JE', explain: () => ({ message: error.message }) };
}

/** A problem's `check` hook, or else its checker program, or else its comparison. A checker that fails gives JE. */
export async function chooseChecker(referee: Referee): Promise<{ checker: Checker; isCustom: boolean }> {
  try {
    const { checker, isCustom } = await choose(referee);
    return {
      checker: isCustom ? (submission) => Promise.resolve(checker(submission)).catch(faultRuling) : checker,
      isCustom,
    };
  } catch (error) {
    return { checker: () => faultRuling(error), isCustom: true };
  }
}
