import { type Command, InvalidArgumentError, Option } from 'commander';
import { bench, type BenchOptions } from '../api/bench/bench.ts';
import type { Problem } from '../model/problem.ts';
import { withAssignment } from '../programs/session/selection.ts';
import { type BenchCommands, benchReport } from '../report/bench-report.ts';
import { UserError } from '../util/errors.ts';
import { splitOperands } from '../problems/workspace/select.ts';
import {
  caseOption,
  casesOption,
  commandOnSelection,
  flagWith,
  jsonOption,
  langOption,
  maxSizeOption,
  nodeOption,
  profileCommand,
  timeOption,
} from './options.ts';
import { htmlOption, markdownOption, publish, type ReportFlags } from './report-options.ts';
import { failuresThatCount } from '../api/bench/mark.ts';
import { statusOf, type Terminal } from './terminal.ts';

type Flags = BenchOptions & ReportFlags;

function percentage(typed: string): number {
  const amount = /^(\d*\.?\d+)\s*%$/.exec(typed)?.[1];
  if (amount === undefined) throw new InvalidArgumentError('Give a percentage, such as 10%.');
  return Number(amount) / 100;
}

function commandsAfter(options: BenchOptions, { id, cases }: Problem): BenchCommands {
  const { against, failSlower, growth, maxSize, time } = options;
  const lasting = (ms: number): string[] => [
    ...commandOnSelection('bench', options, id),
    ...flagWith('--case', options.case),
    ...flagWith('--against', against),
    ...flagWith('--fail-slower', failSlower === undefined ? undefined : `${+(failSlower * 100).toFixed(6)}%`),
    ...(growth ? ['--growth'] : []),
    ...flagWith('--max-size', maxSize),
    ...flagWith('--time', ms % 1000 === 0 ? `${ms / 1000}s` : `${ms}ms`),
  ];
  return {
    again: lasting(time),
    longer: lasting(3 * time),
    stress: (file) => commandOnSelection('stress', { ...options, files: [file] }, id),
    profile: (file, caseName) =>
      !growth && cases.some(({ name }) => name === caseName)
        ? profileCommand(options, id, file, caseName)
        : undefined,
  };
}

export function define(command: Command, terminal: Terminal): void {
  command
    .usage('[options] [PROBLEM] [FILE...]')
    .argument('[operands...]')
    .addOption(caseOption)
    .addOption(casesOption)
    .addOption(timeOption)
    .option('--against <rev>', 'compare each solution with its own version at a git revision')
    .option(
      '--fail-slower <percent>',
      'with --against, fail if a solution is slower by more than this',
      percentage,
    )
    .addOption(
      new Option('--growth', 'time generated inputs of growing size, and fit a curve').conflicts('case'),
    )
    .addOption(maxSizeOption)
    .addOption(langOption)
    .addOption(nodeOption)
    .addOption(jsonOption)
    .addOption(htmlOption)
    .addOption(markdownOption)
    .action(async (operands: string[], flags: Flags) => {
      if (flags.failSlower !== undefined && flags.against === undefined) {
        throw new UserError('--fail-slower needs --against.');
      }
      const options = { ...flags, ...splitOperands(operands), ...terminal.link, jobs: 1 };
      const { result, commands } = await withAssignment(options, async (session, assignment) => ({
        result: await bench(session, assignment, options),
        commands: commandsAfter(options, assignment.problem),
      }));
      result.warnings.forEach((warning) => terminal.warn(warning));
      await publish(result, benchReport(result, commands), flags, terminal);
      terminal.finish(statusOf(result.outcome, failuresThatCount(result)));
    });
}
