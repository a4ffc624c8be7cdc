import { InvalidArgumentError, Option } from 'commander';
import { parseMilliseconds } from '../util/units.ts';
import type { Selection } from '../workspace/select.ts';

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

export const nodeOption = new Option('--node <program>', 'the node that runs JavaScript and TypeScript');

export const casesOption = new Option(
  '--cases <yaml-or-folder>',
  "take the cases from here, not the workspace's",
);

export const caseOption = new Option(
  '--case <glob>',
  'only the cases with matching names; can be repeated',
).argParser(collect);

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

/** The words of a `judge run` that takes one file and one case out of a selection. */
export function rerunCommand(
  { cases, lang = [], node }: Selection,
  problem: string,
  file: string,
  caseName: string,
): string[] {
  const operand = file.startsWith('-') ? `./${file}` : file;
  return [
    ...(process.env.npm_lifecycle_event === 'start' ? ['npm', 'start', '--'] : ['judge', 'run']),
    ...(cases === undefined ? [problem, operand] : [operand, '--cases', cases]),
    ...[lang].flat().flatMap((id) => ['--lang', id]),
    ...(node === undefined ? [] : ['--node', node]),
    '--case',
    caseName,
  ];
}
