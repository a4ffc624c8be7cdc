import fs from 'node:fs';
import path from 'node:path';
import type { Executor } from '../process/executor.ts';
import { runTool } from '../process/run-tool.ts';
import { assetPath } from '../util/assets.ts';
import { memoize } from '../util/memoize.ts';
import { findBuild, fingerprint, storeBuild } from './build-cache.ts';
import {
  CompileError,
  fill,
  type Language,
  type NodeTarget,
  type Prepared,
  type Variables,
} from './language.ts';
import { type Program, variablesOf } from './program.ts';

/** CE is the source's fault. JE is a missing compiler. */
export interface BuildFailure {
  verdict: 'CE' | 'JE';
  message: string;
}

export type Build = Program | BuildFailure;

export function isFailure(build: object): build is BuildFailure {
  return 'verdict' in build;
}

type Tool = { version: string; variables: Variables } | { missing: string };

function copySource(file: string, { extensions }: Language): Prepared {
  const source = `Main${extensions[0]}`;
  return { files: { [source]: fs.readFileSync(file) }, source, dependencies: [] };
}

export function includeFoldersOf({ compile = [] }: Language): string[] {
  return compile.flatMap(
    (word, i) => (/^-(I|iquote)$/.test(word) ? compile[i + 1] : /^-I(.+)/.exec(word)?.[1]) ?? [],
  );
}

/** Builds sources, each once: into a cache keyed on the source, what it reads, the commands and the compiler. */
export class Toolchain {
  readonly #executor: Executor;
  readonly #node: NodeTarget;
  readonly #builds = new Map<string, Promise<Build>>();
  /** Changes with the harness, whose code and copy of esbuild shape what it compiles. */
  readonly #stamp = fs.readFileSync(assetPath('stamp'), 'utf8');

  constructor(executor: Executor, node: NodeTarget) {
    this.#executor = executor;
    this.#node = node;
  }

  /** Finds a language's compiler and asks for its version. */
  readonly tool = memoize(async ({ locate, version }: Language): Promise<Tool> => {
    const variables = { node: this.#node.binary, tool: '' };
    if (locate) {
      const { ok, output } = await runTool(this.#executor, locate);
      if (!ok) return { missing: locate[0] ?? '' };
      variables.tool = output.split('\n')[0]?.trim() ?? '';
    }
    if (!version) return { version: '', variables };
    const command = fill(version, variables);
    const { started, output } = await runTool(this.#executor, command);
    return started ? { version: output, variables } : { missing: command[0] ?? '' };
  });

  build(file: string, language: Language, includeFolders: readonly string[] = []): Promise<Build> {
    const key = JSON.stringify([file, language, includeFolders]);
    const build = this.#builds.get(key) ?? this.#build(file, language, includeFolders);
    this.#builds.set(key, build);
    return build;
  }

  async #build(file: string, language: Language, includeFolders: readonly string[]): Promise<Build> {
    const tool = await this.tool(language);
    if ('missing' in tool) {
      return {
        verdict: 'JE',
        message: `${language.name} needs "${tool.missing}", which was not found on PATH.`,
      };
    }
    const { id, compile } = language;
    const recipe = JSON.stringify([
      this.#stamp,
      file,
      fingerprint([file]),
      id,
      compile,
      tool,
      this.#node,
      includeFolders,
    ]);
    const cached = findBuild(recipe);
    if (cached) return { language, path: file, ...cached };

    try {
      const startedAt = Date.now();
      const program = await this.#compile(file, language, tool.variables, includeFolders);
      const { source, dependencies, variables, folder } = program;
      // A file saved during the build may or may not be in it, so such a build is used once and not kept.
      const savedSince = (input: string): boolean => {
        const savedAt = fs.statSync(input, { throwIfNoEntry: false })?.ctimeMs ?? 0;
        return Math.floor(savedAt) > startedAt;
      };
      if ([file, ...dependencies].some(savedSince)) return program;
      const manifest = { source, dependencies, variables };
      return { ...program, folder: storeBuild(recipe, manifest, folder, this.#executor.scratch) };
    } catch (error) {
      if (error instanceof CompileError) return { verdict: 'CE', message: error.message };
      throw error;
    }
  }

  async #compile(
    file: string,
    language: Language,
    tools: Variables,
    folders: readonly string[],
  ): Promise<Program> {
    const context = { node: this.#node, includeFolders: [...includeFoldersOf(language), ...folders] };
    const { files, variables, ...prepared } =
      (await language.prepare?.(file, context)) ?? copySource(file, language);
    const folder = this.#executor.scratch.folder();
    for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), content);
    const program = { language, path: file, folder, ...prepared, variables: { ...tools, ...variables } };
    if (!language.compile) return program;

    const command = fill(language.compile, { ...variablesOf(program), source: program.source });
    const searched = [...folders, process.env.CPATH ?? ''].filter(Boolean).join(path.delimiter);
    const env = searched ? { CPATH: searched } : {};
    const { started, ok, output } = await runTool(this.#executor, command, { cwd: folder, env });
    if (ok) return program;
    const { traceToSource } = await import('./source-trace.ts');
    throw new CompileError(
      started ? traceToSource(output, program).text : `"${command[0]}" could not be started.`,
    );
  }
}
