import type { Command } from 'commander';
import { doctor } from '../commands/doctor/doctor.ts';
import { withSession } from '../programs/session/session.ts';
import { renderDoctor } from '../report/terminal/doctor.ts';
import { openWorkspace } from '../problems/workspace/workspace.ts';
import { jsonOption, nodeOption } from './options.ts';
import { EXIT, type Terminal } from './terminal.ts';

export function define(command: Command, terminal: Terminal): void {
  command
    .addOption(nodeOption)
    .addOption(jsonOption)
    .action(async (flags: { node?: string; json?: boolean }) => {
      const result = await withSession(openWorkspace(flags), terminal, (session) =>
        doctor(session, terminal.onProgress),
      );
      if (flags.json) terminal.printJson(result);
      else terminal.print(renderDoctor(result, terminal.screen));
      terminal.finish(result.ok ? EXIT.asExpected : EXIT.solutionFailed);
    });
}
