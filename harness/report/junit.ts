import junit from 'junit-report-builder';
import type { ProblemResult, RunResult, SolutionResult } from '../model/run-result.ts';
import { isPass } from '../model/verdict.ts';
import { renderDetail, verdictWithReason } from './detail.ts';
import { PLAIN } from './screen.ts';
import { escapeLine, escapeLines } from './text.ts';

type Builder = ReturnType<typeof junit.newBuilder>;

/** A suite fails exactly when its variant does: the failed cases of a known-wrong variant are what it is for. */
function addSuite(builder: Builder, problem: ProblemResult, solution: SolutionResult): void {
  const name = escapeLine(`${problem.id}/${solution.name}`);
  const suite = builder.testSuite().name(name);
  const previews = new Map(problem.previews.map((preview) => [preview.name, preview]));
  for (const result of solution.cases) {
    const test = suite.testCase().className(name).name(escapeLine(result.name));
    if (result.wallMs !== null) test.time(Math.round(result.wallMs) / 1000);
    if (solution.ok || isPass(result.verdict)) continue;
    const lines = solution.message
      ? escapeLines(solution.message)
      : renderDetail(result.detail ?? {}, previews.get(result.name), PLAIN);
    if (result.verdict === 'JE') test.error(verdictWithReason(result), 'JE', lines.join('\n'));
    else test.failure(verdictWithReason(result), result.verdict).stacktrace(lines.join('\n'));
  }
  if (!solution.ok && isPass(solution.verdict)) {
    const message = `Expected ${solution.expected.join(' or ')}, but every case passed`;
    suite.testCase().className(name).name('expected verdict').failure(message, solution.verdict);
  }
}

export function renderJunit({ problems }: RunResult): string {
  const builder = junit.newBuilder();
  for (const problem of problems) {
    for (const solution of problem.solutions) addSuite(builder, problem, solution);
  }
  return `${builder.build()}\n`;
}
