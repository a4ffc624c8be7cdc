import type { Command } from 'commander';
import { checkId, startProblem } from '../commands/import/starter.ts';
import { echoSolution, findTemplate } from '../commands/import/template.ts';
import { escapeLine, shellCommand } from '../report/text.ts';
import { UserError } from '../util/errors.ts';
import { displayPath } from '../util/paths.ts';
import { openWorkspace } from '../problems/workspace/workspace.ts';
import type { Terminal } from './terminal.ts';

export function define(command: Command, terminal: Terminal): void {
  command
    .argument('<ids...>')
    .option('--lang <id>', "the starting solution's language (default: the first template's, or typescript)")
    .option('--template <file>', 'start from a copy of this file')
    .action(async (typed: string[], flags: { lang?: string; template?: string }) => {
      const workspace = openWorkspace(flags);
      const ids = [...new Set(typed.map(checkId))];
      const start = findTemplate(workspace, flags.template) ?? echoSolution(workspace);
      const made = new Map<string, string[]>();
      for (const id of ids) made.set(id, await startProblem(workspace, id, start, terminal.signal));

      const whole = ids.filter((id) => made.get(id)?.length === 0).join(', ');
      const refusal = `Problem ${whole} has its cases and this starting solution already.`;
      const files = [...made.values()].flat();
      if (files.length === 0) throw new UserError(refusal);
      if (whole !== '') terminal.warn(refusal);
      const lines = files.map((file) => `Wrote ${escapeLine(displayPath(file))}`);
      terminal.print(
        `${[...lines, `Next: ${shellCommand(['judge', 'run', ...ids.slice(0, 1)])}`].join('\n')}\n`,
      );
    });
}
