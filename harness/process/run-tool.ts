import os from 'node:os';
import { readSlice } from '../util/read-slice.ts';
import { MB } from '../util/units.ts';
import { toolEnvironment } from './environment.ts';
import type { Executor } from './executor.ts';
import { type RunLimits, succeeded } from './protocol.ts';

const LIMITS: RunLimits = {
  cpuMs: 120_000,
  wallMs: 120_000,
  memoryKb: 4 * MB,
  outputBytes: 64 * MB,
  stackKb: 64 * 1024,
};
const MESSAGE_BYTES = 16 * 1024;

export interface ToolResult {
  started: boolean;
  ok: boolean;
  /** The start of stdout, then the start of stderr. */
  output: string;
}

/** Runs a compiler or the like. It goes through the executor so that it cannot outlive the harness either. */
export async function runTool(
  executor: Executor,
  command: readonly string[],
  { cwd = process.cwd(), env = {} }: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<ToolResult> {
  const { scratch } = executor;
  const [stdout, stderr] = [scratch.path(), scratch.path()];
  const environment = toolEnvironment(scratch.root, env);
  const facts = await executor.run({
    command,
    environment,
    cwd,
    stdin: os.devNull,
    stdout,
    stderr,
    limits: LIMITS,
  });
  const printed = [stdout, stderr].map((file) => readSlice(file, 0, MESSAGE_BYTES).toString().trim());
  if (facts.stopped) printed.push(`${command[0]} was stopped at its ${facts.stopped} limit.`);
  return {
    started: facts.startError === 0,
    ok: succeeded(facts),
    output: printed.filter(Boolean).join('\n'),
  };
}
