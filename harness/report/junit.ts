import { create } from 'xmlbuilder2';
import type { ProblemResult, RunResult, SolutionResult } from '../model/run-result.ts';
import { isPass } from '../model/verdict.ts';
import { runFieldsOf } from './fields.ts';
import { renderFields } from './terminal/fields.ts';
import { PLAIN } from './terminal/screen.ts';
import { escapeLine, escapeLines } from './text.ts';

interface Test {
  name: string;
  wallMs: number | null;
  problem?: { kind: 'failure' | 'error'; type: string; message: string; text: string };
}

/** A suite fails exactly when its variant does: the failed cases of a known-wrong variant are what it is for. */
function testsOf(problem: ProblemResult, solution: SolutionResult): Test[] {
  const previews = new Map(problem.previews.map((preview) => [preview.name, preview]));
  const tests = solution.cases.map((result): Test => {
    const { name, wallMs, verdict } = result;
    if (solution.ok || isPass(verdict)) return { name, wallMs };
    const lines = solution.message
      ? escapeLines(solution.message)
      : renderFields(runFieldsOf(result, previews.get(name)), PLAIN);
    const kind = verdict === 'JE' ? 'error' : 'failure';
    return {
      name,
      wallMs,
      problem: {
        kind,
        type: verdict,
        message: escapeLine(result.reason ? `${verdict} (${result.reason})` : verdict),
        text: lines.join('\n'),
      },
    };
  });
  if (solution.ok || !isPass(solution.verdict)) return tests;
  const message = `Expected ${solution.expected.join(' or ')}, but every case passed`;
  return [
    ...tests,
    {
      name: 'expected verdict',
      wallMs: null,
      problem: { kind: 'failure', type: solution.verdict, message, text: '' },
    },
  ];
}

function countsOf(tests: readonly Test[]): Record<string, number> {
  const count = (kind: string): number => tests.filter(({ problem }) => problem?.kind === kind).length;
  return { tests: tests.length, failures: count('failure'), errors: count('error') };
}

/** The library leaves what looks like an entity alone, so `&lt;` in an output would come back as `<`. */
function literal(text: string): string {
  return text.replaceAll('&', '&amp;');
}

/** Valid against Jenkins's junit-10.xsd. */
export function renderJunit({ problems }: RunResult): string {
  const suites = problems.flatMap((problem) =>
    problem.solutions.map((solution) => ({
      name: literal(escapeLine(`${problem.id}/${solution.name}`)),
      tests: testsOf(problem, solution),
    })),
  );
  const document = create({ version: '1.0', encoding: 'UTF-8', invalidCharReplacement: '\uFFFD' });
  const root = document.ele('testsuites', countsOf(suites.flatMap(({ tests }) => tests)));
  for (const { name: classname, tests } of suites) {
    const suite = root.ele('testsuite', { name: classname, ...countsOf(tests), skipped: 0 });
    for (const { name, wallMs, problem } of tests) {
      const time = wallMs === null ? undefined : Math.round(wallMs) / 1000;
      const test = suite.ele('testcase', { classname, name: literal(escapeLine(name)), time });
      if (problem) {
        test
          .ele(problem.kind, { type: problem.type, message: literal(problem.message) })
          .txt(literal(problem.text));
      }
    }
  }
  return `${document.end({ prettyPrint: true })}\n`;
}
