import type { Format } from './format.ts';
import type { Verdict } from './verdict.ts';

/** An input or an output. Data in a file may be large, so it is never read whole. */
export type Data = { text: string } | { file: string };

export interface TestCase {
  name: string;
  input: Data;
  output?: Data | undefined;
}

export interface Limits {
  timeMs: number;
  memoryKb: number;
}

/** A number passes when it is within either bound. */
export interface Tolerance {
  absolute: number;
  relative: number;
}

/** How an output is held against the expected one. */
export interface Comparison {
  spacing: 'baekjoon' | 'exact' | 'lines' | 'any';
  tolerance?: Tolerance | undefined;
  ignoresCase?: boolean;
  /** The verdict of every mismatch, in place of WA and PE. */
  mismatch?: 'WA' | 'OK';
}

/** Where a problem's cases are kept. Either may be absent. */
export interface CaseSource {
  id: string;
  yaml: string | undefined;
  /** For pairs, hooks and helper programs. */
  folder: string;
}

/** A program of the problem's own: a generator, a validator, a checker or an interactor. */
export interface Helper {
  path: string;
  protocol: 'testlib' | 'baekjoon' | 'kattis';
  args: readonly string[];
  /** Marks a generator that takes no seed and prints one input. */
  once: boolean;
  /** Marks a checker that is given outputs with no whitespace at the ends of their lines. */
  trim: boolean;
}

export interface Problem {
  id: string;
  source: CaseSource;
  title: string | undefined;
  limits: Limits;
  languageBonus: boolean;
  comparison: Comparison;
  /** The variant trusted to answer inputs that have no expected output. */
  reference: Variant | undefined;
  expect: ReadonlyMap<string, readonly Verdict[]>;
  /** Language ids by the names of files, where the extension does not tell. */
  languages: ReadonlyMap<string, string>;
  format: Format | undefined;
  /** The path of its problem.ts. */
  hooks: string | undefined;
  generators: readonly Helper[];
  validators: readonly Helper[];
  checker: Helper | undefined;
  interactor: Helper | undefined;
  cases: TestCase[];
}

export interface Variant {
  name: string;
  /** Absolute. */
  path: string;
}

/** A problem with the variants that a command was asked to try on it. */
export interface Assignment {
  problem: Problem;
  variants: Variant[];
}
