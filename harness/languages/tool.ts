import which from 'which';
import type { Executor } from '../process/executor.ts';
import { outputOf, runTool } from '../process/run-tool.ts';
import { stampOf } from './build-cache.ts';
import { fill, type Language, type Variables } from './language.ts';

/** A language's compiler or interpreter on this machine. */
export interface Tool {
  version: string;
  /** Changes when another program of the same name and version takes its place. */
  stamp: string;
  variables: Variables;
  /** The program that stands in for the judge's, which is missing. */
  substitute?: string | undefined;
}

export type FoundTool = Tool | { missing: string };

/** The real path of the first of a language's tools that works. */
async function locateTool(executor: Executor, { tools = [], locate = [] }: Language) {
  for (const name of tools) {
    const { ok, stdout } = await runTool(executor, [name, ...locate]);
    if (ok) return { name, file: stdout.split('\n')[0]?.trim() ?? '' };
  }
  return undefined;
}

export async function findTool(executor: Executor, language: Language, node: string): Promise<FoundTool> {
  const { tools: [wanted] = [], version, compile = [], run } = language;
  const needsTool = wanted !== undefined && [...compile, ...run].some((word) => word.includes('{tool}'));
  const located = needsTool ? await locateTool(executor, language) : undefined;
  if (needsTool && !located) return { missing: wanted };

  const variables = { node, tool: located?.file ?? '' };
  const programs = fill([compile[0] ?? [], run[0] ?? []].flat(), variables).filter(
    (word) => !word.includes('{'),
  );
  const paths = programs.map((program) => which.sync(program, { nothrow: true }));
  const missing = programs[paths.indexOf(null)];
  if (missing !== undefined) return { missing };

  const command = version && fill(version, variables);
  const printed = command && (await runTool(executor, command));
  if (printed?.facts.startError) return { missing: command?.[0] ?? '' };
  return {
    version: printed ? outputOf(printed) : '',
    stamp: paths.map((file) => stampOf(file ?? '')).join(),
    variables,
    substitute: located && located.name !== wanted ? `${located.name} in place of ${wanted}` : undefined,
  };
}
