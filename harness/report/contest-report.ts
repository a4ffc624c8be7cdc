import type { Outcome } from '../model/outcome.ts';
import { hasMissed, type MarkedProblem, type RunResult, type SolutionResult } from '../model/run-result.ts';
import { plural } from '../util/units.ts';
import { type Headline, MARKS, muted, nextStep, type Report, TONES, type Words } from './blocks.ts';
import { runReport } from './run-report.ts';
import { describeOutcome, describeTime, type Rerun, withoutBrutes } from './run-words.ts';
import { describeTimeLimit } from './fields.ts';

/** The solution that speaks for a problem: one with its outcome, and of those one that may be wrong, or else is accepted. */
function worstOf({ solutions, outcome }: MarkedProblem): SolutionResult | undefined {
  const worst = solutions.filter((solution) => solution.outcome === outcome);
  return worst.find(hasMissed) ?? worst.find(({ verdict }) => verdict === 'AC') ?? worst[0];
}

function rowOf(id: string, problem: MarkedProblem | undefined): Words[] {
  const solution = problem && worstOf(problem);
  if (!problem || !solution) return [['  ', id], muted('No solution yet')];
  const tone = TONES[problem.outcome];
  const who = problem.solutions.length > 1 && tone !== 'pass' ? `${solution.name}: ` : '';
  const time = describeTime(solution);
  const limit =
    time && solution.limits.judgeTimeMs !== undefined ? ` of ${describeTimeLimit(solution.limits)}` : '';
  return [[{ text: `${MARKS[tone]} `, style: tone }, id], who + describeOutcome(solution), time + limit];
}

/** One line for each of a contest's problems, `ids`. The result has those with a solution. */
export function contestReport(judged: RunResult, ids: readonly string[], rerun: Rerun): Report {
  const whole = runReport(judged, rerun);
  const result = withoutBrutes(judged);
  const problems = new Map(result.problems.map((problem) => [problem.id, problem]));
  const idsWith = (outcome: Outcome): string[] =>
    result.problems.filter((problem) => problem.outcome === outcome).map(({ id }) => id);
  const [failed, unsure, passed] = [idsWith('failed'), idsWith('unsure'), idsWith('passed')];
  const unsolved = ids.filter((id) => !problems.has(id));
  const counts = { accepted: passed, failed, 'not sure': unsure, 'not started': unsolved };
  const tally = Object.entries(counts).flatMap(([state, some]) =>
    some.length > 0 ? `${some.length} ${state}` : [],
  );
  const headline: Headline = {
    ...whole.headline,
    words: `${plural(ids.length, 'problem')}: ${tally.join(', ')}`,
  };

  const commandsFor = (id: string | undefined): ReturnType<Rerun> | undefined => {
    const problem = problems.get(id ?? '');
    const solution = problem && worstOf(problem);
    return solution && rerun(problem, solution, '');
  };
  const [open] = [...failed, ...unsure];
  const next = open
    ? nextStep('see the details', commandsFor(open)?.details)
    : unsolved[0]
      ? nextStep(`write a solution to ${unsolved[0]}.`)
      : nextStep('look for an input that fails', commandsFor(ids[0])?.stress);
  const rows = ids.map((id) => rowOf(id, problems.get(id)));
  const table = { kind: 'table', header: ['problem', 'result', 'time'], rows, alignment: 'llr' } as const;
  // A page puts the sections that have failed first, and this one must lead.
  const overview = { hasFailed: true, blocks: [headline, table, next] };
  const sections = [overview, ...whole.sections.filter(({ heading }) => heading)];
  return { ...whole, headline, sections, brief: [overview] };
}
