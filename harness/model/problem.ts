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
}

export interface Problem {
  id: string;
  title: string | undefined;
  limits: Limits;
  languageBonus: boolean;
  comparison: Comparison;
  /** The variant trusted to answer inputs that have no expected output. */
  reference: Variant | undefined;
  expect: ReadonlyMap<string, readonly Verdict[]>;
  /** Language ids by the names of files, where the extension does not tell. */
  languages: ReadonlyMap<string, string>;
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
