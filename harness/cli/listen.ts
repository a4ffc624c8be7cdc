import { once } from 'node:events';
import type { Command } from 'commander';
import { listen, PORTS } from '../commands/import/listen.ts';
import { renderImport } from '../report/terminal/import.ts';
import { openWorkspace } from '../problems/workspace/workspace.ts';
import { templateLangOption, wholeNumber } from './options.ts';
import type { Terminal } from './terminal.ts';

export function define(command: Command, terminal: Terminal): void {
  command
    .option('--port <n>', 'the port on this machine', wholeNumber(0, 65_535), PORTS[0])
    .addOption(templateLangOption)
    .action(async ({ port, lang }: { port: number; lang?: string }) => {
      const server = await listen(openWorkspace({ lang }), {
        port,
        warn: terminal.warn,
        signal: terminal.signal,
        onImport: (result) => {
          terminal.print(renderImport(result, terminal.screen));
          result.warnings.forEach((warning) => terminal.warn(warning));
        },
      });
      const address = server.address();
      terminal.note(
        `Listening on 127.0.0.1:${typeof address === 'object' ? address?.port : port}. Click Competitive Companion's button; Ctrl-C stops.`,
      );
      if (!terminal.signal.aborted) await once(terminal.signal, 'abort');
      server.close().closeAllConnections();
    });
}
