import { type Command, InvalidArgumentError, Option } from 'commander';
import { bench, type BenchOptions } from '../bench/bench.ts';
import { withAssignment } from '../execution/selection.ts';
import { renderBenchMarkdown } from '../report/bench-markdown.ts';
import { renderBench } from '../report/bench-terminal.ts';
import { UserError } from '../util/errors.ts';
import { splitOperands } from '../workspace/select.ts';
import { htmlOption, writeHtml } from './html-option.ts';
import {
  caseOption,
  casesOption,
  jsonOption,
  langOption,
  maxSizeOption,
  nodeOption,
  timeOption,
} from './options.ts';
import { statusOf, type Terminal } from './terminal.ts';

interface Flags extends BenchOptions {
  json?: boolean;
  html?: string;
  markdown?: boolean;
}

function percentage(typed: string): number {
  const amount = /^(\d*\.?\d+)\s*%$/.exec(typed)?.[1];
  if (amount === undefined) throw new InvalidArgumentError('Give a percentage, such as 10%.');
  return Number(amount) / 100;
}

export function define(command: Command, terminal: Terminal): void {
  command
    .usage('[options] [PROBLEM] [FILE...]')
    .argument('[operands...]')
    .addOption(caseOption)
    .addOption(casesOption)
    .addOption(timeOption)
    .option('--against <rev>', 'compare each variant with its own version at a git revision')
    .option(
      '--fail-slower <percent>',
      'with --against, fail if a variant is slower by more than this',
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
    .addOption(new Option('--markdown', 'print a table to paste into a post').conflicts('json'))
    .action(async (operands: string[], flags: Flags) => {
      if (flags.failSlower !== undefined && flags.against === undefined) {
        throw new UserError('--fail-slower needs --against.');
      }
      const options = { ...flags, ...splitOperands(operands), ...terminal.link, jobs: 1 };
      const result = await withAssignment(options, (session, assignment) =>
        bench(session, assignment, options),
      );
      if (flags.json) terminal.printJson(result);
      else {
        terminal.print(flags.markdown ? renderBenchMarkdown(result) : renderBench(result, terminal.screen));
      }
      await writeHtml(flags.html, ({ benchPage }) => benchPage(result));
      result.warnings.forEach((warning) => terminal.warn(warning));
      terminal.finish(statusOf(result.ok, result.solutions));
    });
}
