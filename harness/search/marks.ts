/** The marks of a search and of each solution in it, from what was found and what was left unchecked. */
import { type Mark, markOf, markOfFailure } from '../model/outcome.ts';
import type { StressResult } from '../model/stress-result.ts';

type Findings = Pick<StressResult, 'counterexample' | 'buildFailure' | 'suspicions'>;

/** On an input that may be illegal, a failure proves nothing against the solution. */
export function markOfSearch(
  { counterexample, buildFailure, suspicions }: Findings,
  gaps: readonly string[],
): Mark {
  const doubts = [
    ...suspicions.map(({ solution, message }) => `${solution} looks wrong. ${message}`),
    ...gaps,
  ];
  if (!counterexample) return buildFailure ? markOfFailure(buildFailure.doubt) : markOf(false, doubts);
  const { solution, verdict, legality, doubt } = counterexample;
  const own = doubt ? [doubt] : [];
  if (legality === 'unsure' && verdict !== 'JE') {
    own.unshift(`${solution} gets ${verdict} on an input that may be illegal.`);
  }
  return markOf(own.length === 0, [...own, ...doubts]);
}

export function markOfContestant(
  name: string,
  isReference: boolean,
  findings: Findings,
  gaps: readonly string[],
): Mark {
  const { counterexample, buildFailure } = findings;
  const suspicions = findings.suspicions.filter(({ solution }) => solution === name);
  if (counterexample?.solution === name) return markOfSearch({ ...findings, suspicions }, gaps);
  const culprit = (counterexample ?? buildFailure)?.solution;
  return markOfSearch({ counterexample: null, buildFailure: null, suspicions }, [
    ...(culprit === undefined ? [] : [`The search ended with the failure of ${culprit}.`]),
    ...(isReference ? [`${name} is the reference, so its answers were taken on trust.`] : []),
    ...gaps,
  ]);
}
