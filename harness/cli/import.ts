import type { Command } from 'commander';
import { importSource } from '../commands/import/import.ts';
import { renderImport } from '../report/terminal/import.ts';
import { openWorkspace } from '../problems/workspace/workspace.ts';
import { jsonOption, templateLangOption } from './options.ts';
import type { Terminal } from './terminal.ts';

export function define(command: Command, terminal: Terminal): void {
  command
    .argument('<source>', 'a saved page, a JSON or .prob file, or a folder or zip')
    .option('--id <id>', "the problem's id (default: from the source)")
    .addOption(templateLangOption)
    .addOption(jsonOption)
    .action(async (source: string, { id, json, lang }: { id?: string; json?: boolean; lang?: string }) => {
      const problems = await importSource(source, openWorkspace({ lang }), id, terminal.signal);
      if (json) terminal.printJson({ ...problems[0], problems });
      for (const result of problems) {
        if (!json) terminal.print(renderImport(result, terminal.screen));
        result.warnings.forEach((warning) => terminal.warn(warning));
      }
    });
}
