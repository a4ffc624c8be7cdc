import { create } from 'xmlbuilder2';
import { hasMissed, type MarkedProblem, type RunResult, type SolutionResult } from '../model/run-result.ts';
import { isPass } from '../model/verdict.ts';
import { runFieldsOf } from './fields.ts';
import { renderFields } from './terminal/fields.ts';
import { PLAIN } from './terminal/screen.ts';
import { escapeLine, escapeLines } from './text.ts';

interface Test {
  name: string;
  wallMs: number | null;
  problem?: { kind: 'failure' | 'error' | 'skipped'; type: string; message: string; text: string };
}

/** A `?` is a test that was skipped, or under --strict one that failed. */
function testOfDoubts({ doubts }: SolutionResult, isStrict: boolean): Test {
  const lines = doubts.map(escapeLine);
  const kind = isStrict ? 'failure' : 'skipped';
  const problem = { kind, type: 'unsure', message: lines.join(' '), text: lines.join('\n') } as const;
  return { name: 'the pass is sure', wallMs: null, problem };
}

/** A suite fails exactly when its variant does: the failed cases of a known-wrong variant are what it is for. */
function testsOf(problem: MarkedProblem, solution: SolutionResult, isStrict: boolean): Test[] {
  const previews = new Map(problem.previews.map((preview) => [preview.name, preview]));
  const tests = solution.cases.map((result): Test => {
    const { name, wallMs, verdict } = result;
    if (!hasMissed(solution) || isPass(verdict)) return { name, wallMs };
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
  if (solution.outcome === 'unsure') return [...tests, testOfDoubts(solution, isStrict)];
  if (!hasMissed(solution) || tests.some((test) => test.problem)) return tests;
  if (solution.message !== undefined) {
    const { verdict: type, message } = solution;
    const kind = type === 'JE' ? 'error' : 'failure';
    const text = escapeLines(message).join('\n');
    return [{ name: 'build', wallMs: null, problem: { kind, type, message: type, text } }];
  }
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

function count(tests: readonly Test[], kind: string): number {
  return tests.filter(({ problem }) => problem?.kind === kind).length;
}

function countsOf(tests: readonly Test[]): Record<string, number> {
  return { tests: tests.length, failures: count(tests, 'failure'), errors: count(tests, 'error') };
}

/** The library leaves what looks like an entity alone, so `&lt;` in an output would come back as `<`. */
function literal(text: string): string {
  return text.replaceAll('&', '&amp;');
}

/** Valid against Jenkins's junit-10.xsd. */
export function renderJunit({ problems }: RunResult, isStrict = false): string {
  const suites = problems.flatMap((problem) =>
    problem.solutions.map((solution) => ({
      name: literal(escapeLine(`${problem.id}/${solution.name}`)),
      tests: testsOf(problem, solution, isStrict && problem.outcome === 'unsure'),
    })),
  );
  const document = create({ version: '1.0', encoding: 'UTF-8', invalidCharReplacement: '\uFFFD' });
  const root = document.ele('testsuites', countsOf(suites.flatMap(({ tests }) => tests)));
  for (const { name: classname, tests } of suites) {
    const suite = root.ele('testsuite', {
      name: classname,
      ...countsOf(tests),
      skipped: count(tests, 'skipped'),
    });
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
