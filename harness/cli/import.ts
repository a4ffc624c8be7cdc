import type { Command } from 'commander';
import { importSource, importText, TEXT_LIMIT_BYTES } from '../commands/import/import.ts';
import type { ImportResult } from '../model/import-result.ts';
import { renderImport } from '../report/terminal/import.ts';
import { openWorkspace } from '../problems/workspace/workspace.ts';
import { UserError } from '../util/errors.ts';
import { readClipboard } from './clipboard.ts';
import { jsonOption, templateLangOption } from './options.ts';
import { readStdin } from './stdin.ts';
import type { Terminal } from './terminal.ts';

interface Flags {
  id?: string;
  json?: boolean;
  lang?: string;
  clipboard?: boolean;
}

async function importFrom(
  source: string | undefined,
  { id, lang, clipboard }: Flags,
  terminal: Terminal,
): Promise<ImportResult[]> {
  const { signal } = terminal;
  const workspace = openWorkspace({ lang });
  if (source !== undefined && clipboard) throw new UserError('Give a source or --clipboard, not both.');
  if (clipboard) return importText(await readClipboard(), 'The clipboard', { workspace, id, signal });
  if (source === undefined) {
    throw new UserError('Give a source: a file, a folder, - for stdin, or --clipboard.');
  }
  if (source !== '-') return importSource(source, workspace, id, signal);
  if (process.stdin.isTTY) terminal.note('Paste the page. Ctrl-D ends it.');
  const text = await readStdin(TEXT_LIMIT_BYTES, "Give only the problem's page.", signal);
  return importText(text, 'The input', { workspace, id, signal });
}

export function define(command: Command, terminal: Terminal): void {
  command
    .argument('[source]', 'a saved page or its text, a JSON or .prob file, a folder or zip, or - for stdin')
    .option('--clipboard', 'take a page, or its copied text, from the clipboard')
    .option('--id <id>', "the problem's id (default: from the source)")
    .addOption(templateLangOption)
    .addOption(jsonOption)
    .action(async (source: string | undefined, flags: Flags) => {
      const problems = await importFrom(source, flags, terminal);
      if (flags.json) terminal.printJson({ ...problems[0], problems });
      for (const result of problems) {
        if (!flags.json) terminal.print(renderImport(result, terminal.screen));
        result.warnings.forEach((warning) => terminal.warn(warning));
      }
    });
}
