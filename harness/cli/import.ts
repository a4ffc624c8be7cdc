import type { Command } from 'commander';
import { importSource } from '../import/import.ts';
import { renderImport } from '../report/import-terminal.ts';
import { openWorkspace } from '../workspace/workspace.ts';
import { jsonOption } from './options.ts';
import type { Terminal } from './terminal.ts';

export function define(command: Command, terminal: Terminal): void {
  command
    .argument('<source>', 'a saved page, a JSON or .prob file, or a folder or zip')
    .option('--id <id>', "the problem's id (default: from the source)")
    .addOption(jsonOption)
    .action((source: string, { id, json }: { id?: string; json?: boolean }) => {
      const result = importSource(source, openWorkspace(), id);
      if (json) terminal.printJson(result);
      else terminal.print(renderImport(result, terminal.screen));
    });
}
