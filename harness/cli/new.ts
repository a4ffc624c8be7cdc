import type { Command } from 'commander';
import { startProblem } from '../import/starter.ts';
import { escapeLine, shellCommand } from '../report/text.ts';
import { UserError } from '../util/errors.ts';
import { displayPath } from '../util/paths.ts';
import { openWorkspace } from '../workspace/workspace.ts';
import type { Terminal } from './terminal.ts';

export function define(command: Command, terminal: Terminal): void {
  command
    .argument('<id>')
    .option('--lang <id>', "the starting solution's language (default: typescript)")
    .option('--template <file>', 'start from a copy of this file')
    .action(async (id: string, flags: { lang?: string; template?: string }) => {
      const made = await startProblem(openWorkspace(flags), id, flags.template);
      if (made.length === 0) {
        throw new UserError(`Problem ${id} has its cases and this starting solution already.`);
      }
      const lines = made.map((file) => `Wrote ${escapeLine(displayPath(file))}`);
      terminal.print(`${[...lines, `Next: ${shellCommand(['judge', 'run', id])}`].join('\n')}\n`);
    });
}
