import { InvalidArgumentError, Option } from 'commander';
import type { Rerun } from '../report/run-report.ts';
import { parseMilliseconds } from '../util/units.ts';
import type { Selection } from '../problems/workspace/find-sources.ts';

const MOST_JOBS = 256;

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function collect(typed: string, earlier: string[] = []): string[] {
  return [...earlier, typed];
}

export const langOption = new Option(
  '--lang <id>',
  'prefer a language, such as pypy or cpp20; can be repeated',
).argParser(collect);

export const templateLangOption = new Option(
  '--lang <id>',
  "start a solution from this language's template (default: the first)",
);

export const nodeOption = new Option('--node <program>', 'the node that runs JavaScript and TypeScript');

export const casesOption = new Option(
  '--cases <yaml-or-folder>',
  "take the cases from here, not the workspace's",
);

export const caseOption = new Option(
  '--case <glob>',
  'only the cases with matching names; can be repeated',
).argParser(collect);

export const problemOption = new Option(
  '--problem <id>',
  'its problem (default: the one that its path names)',
);

export const debugOption = new Option(
  '--debug',
  'add sanitizers and checks, and do not judge time or memory',
);

export const strictOption = new Option('--strict', 'exit with 1 if the result is "?": not fully checked');

export const wrongOption = new Option('--wrong', 'add the known-wrong variants');

export const jobsOption = new Option(
  '-j, --jobs <n>',
  'programs to run at once (default: one per core)',
).argParser(wholeNumber(1, MOST_JOBS));

export const timeOption = new Option('--time <duration>', 'how long to keep going')
  .default(10_000, '10s')
  .argParser((typed) => {
    const time = parseMilliseconds(typed);
    if (time === undefined) {
      throw new InvalidArgumentError('Give a number and its unit, such as 10s or 500ms.');
    }
    return time;
  });

export const maxSizeOption = new Option(
  '--max-size <n>',
  'the largest value of a count, such as N',
).argParser(wholeNumber(1));

export const jsonOption = new Option('--json', 'print the result as one JSON document');

function asOperand(file: string): string {
  return file.startsWith('-') ? `./${file}` : file;
}

function buildFlags({ lang = [], node }: Selection): string[] {
  return [...[lang].flat().flatMap((id) => ['--lang', id]), ...(node === undefined ? [] : ['--node', node])];
}

const IS_NPM = process.env.npm_lifecycle_event === 'start';

/** The command that profiles one file of a selection, on a case or else on stdin. */
export function profileCommand(
  selection: Selection,
  problem: string,
  file: string,
  caseName?: string,
): string[] {
  const { cases } = selection;
  return [
    ...(IS_NPM ? ['npx'] : []),
    'judge',
    'exec',
    asOperand(file),
    ...(cases === undefined ? ['--problem', problem] : ['--cases', cases]),
    ...buildFlags(selection),
    ...(caseName === undefined ? [] : ['--case', caseName]),
    '--profile',
  ];
}

/** The commands that take one file and one case out of a selection. */
export function rerunCommands(
  selection: Selection & { debug?: boolean | undefined },
  problem: string,
  file: string,
  caseName: string,
): ReturnType<Rerun> {
  const { cases, debug } = selection;
  return {
    run: [
      ...(IS_NPM ? ['npm', 'start', '--'] : ['judge', 'run']),
      ...(cases === undefined ? [problem, asOperand(file)] : [asOperand(file), '--cases', cases]),
      ...buildFlags(selection),
      '--case',
      caseName,
      ...(debug ? ['--debug'] : []),
    ],
    profile: profileCommand(selection, problem, file, caseName),
  };
}
