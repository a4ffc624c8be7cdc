import { type BenchFindings, ranking, tellingRatio } from '../../model/bench-result.ts';
import { type Mark, markOf } from '../../model/outcome.ts';
import type { CaseResult } from '../../model/run-result.ts';

/** An old version that fails must not block the change that mends it, and a guessed input may be illegal. */
export function failuresThatCount({ solutions, guessedFailures }: BenchFindings): CaseResult[] {
  return solutions.flatMap(({ failure, revision }) =>
    failure && revision === null && !guessedFailures.includes(failure.name) ? failure : [],
  );
}

export function markOfBench(findings: BenchFindings): Mark {
  const { solutions, isOnlyStartUp } = findings;
  const telling = tellingRatio(findings);
  const isFailed = failuresThatCount(findings).some(({ doubt }) => !doubt);
  const doubts = [
    ...solutions.map(({ name, failure }) => failure && `${name} gets ${failure.verdict} and is not ranked.`),
    ranking(findings).length === 0 && 'Nothing was timed.',
    isOnlyStartUp && 'Only start-up was timed.',
    telling && !telling.faster && `${telling.a} and ${telling.b} cannot be told apart.`,
    solutions.some(({ verdict }) => verdict === 'OK') && 'Some outputs were not checked.',
  ];
  return markOf(
    isFailed || telling?.regression === true,
    doubts.filter((doubt) => typeof doubt === 'string'),
  );
}
