import type { Limits } from '../model/problem.ts';
import { KB } from '../util/units.ts';

/** An argument array. `{name}` stands for a variable: docs/languages.md lists them. */
export type Command = readonly string[];
export type Variables = Readonly<Record<string, string>>;

/** What a judge gives a slow language on top of a problem's limits: limit x factor + extra. */
export interface Bonus {
  timeFactor: number;
  extraMs: number;
  memoryFactor: number;
  extraKb: number;
}

export const NO_BONUS: Bonus = { timeFactor: 1, extraMs: 0, memoryFactor: 1, extraKb: 0 };

/** The Node that JavaScript is written for, and the one that runs it here. */
export interface NodeTarget {
  version: string;
  binary: string;
}

/** A source made ready for a language's commands. */
export interface Prepared {
  /** To be written into the build folder, by name. */
  files: Record<string, string | Buffer>;
  /** What `{source}` stands for: one of `files`, or an absolute path. */
  source: string;
  /** The other files that the build reads. */
  dependencies: string[];
  variables?: Variables;
}

export interface PrepareContext {
  node: NodeTarget;
  includeFolders: readonly string[];
}

export interface Language {
  id: string;
  name: string;
  /** A file goes to the first language that lists its extension, unless another is asked for. */
  extensions: readonly string[];
  /** The version that Baekjoon runs, where it is known. */
  judgeVersion?: string;
  /** Prints what `{tool}` stands for. A version manager's shim would add its own time to every run. */
  locate?: Command | undefined;
  /** Prints the compiler's version, which is part of the cache key. */
  version?: Command | undefined;
  /** By default the source is copied, as `Main` with its extension. */
  prepare?: (file: string, context: PrepareContext) => Prepared | Promise<Prepared>;
  compile?: Command | undefined;
  /** Builds a program that names the line where it crashes, for a language that otherwise does not. */
  debugCompile?: Command | undefined;
  run: Command;
  bonus: Bonus;
  /** RE reasons by what is on stderr. The first match wins, and `$1` is its first group. */
  reasons?: readonly (readonly [pattern: RegExp, reason: string])[];
  /** What the runtime prints when it gives up for lack of memory, which is MLE. */
  outOfMemory?: RegExp;
  /**
   * Captures the name of a file that the program opens, from the error or, where a failed open is silent, from the
   * source. `cure` is how to read stdin instead.
   */
  fixedFile?: { inStderr?: RegExp; inSource?: RegExp; cure: string };
  /** Whether a stack trace ends, rather than starts, at the frame that failed. */
  innermostFrameLast?: boolean;
  /** A program that does nothing, to time the start-up. */
  empty?: string | undefined;
  /** A starting solution that prints its input, which is also the language's self-test. */
  echo?: string | undefined;
}

/** A fault in the user's source, with a message like a compiler's. */
export class CompileError extends Error {}

export function fill(command: Command, variables: Variables): string[] {
  return command.map((word) =>
    word.replaceAll(/\{(\w+)\}/g, (whole, name: string) => variables[name] ?? whole),
  );
}

export function withBonus({ timeMs, memoryKb }: Limits, bonus: Bonus): Limits {
  return {
    timeMs: timeMs * bonus.timeFactor + bonus.extraMs,
    memoryKb: memoryKb * bonus.memoryFactor + bonus.extraKb,
  };
}

export function megabytes(count: number): number {
  return count * KB;
}
