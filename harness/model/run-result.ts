import { hasFailed, type Mark } from './outcome.ts';
import type { Picture } from './picture.ts';
import type { Limits } from './problem.ts';
import { decidingCase, type Verdict } from './verdict.ts';

export interface DiffLine {
  kind: 'same' | 'expected' | 'actual';
  line: number;
  text: string;
}

export interface SourceLine {
  path: string;
  line: number;
  text: string;
}

/** The first test that fails, in an input that holds several. Its texts are its own part of each. */
export interface FailedTest {
  /** From 1. */
  number: number;
  count: number;
  input: string;
  /** A crash has none. */
  expected?: string | undefined;
  output: string;
  failsAlone: boolean;
}

/** What a person needs to understand a verdict. Each text is cut to a readable size. */
export interface Detail {
  /** What a compiler, a checker or the harness said. */
  message?: string | undefined;
  hint?: string | undefined;
  /** Set on a TLE that ends within twice the limit. The run's figures are then those of the whole run. */
  isClose?: boolean | undefined;
  diff?: DiffLine[] | undefined;
  /** The first line of a longer answer that the output gets wrong. */
  answerLine?: number | undefined;
  test?: FailedTest | undefined;
  /** Outputs that contradict each other, each with what gave it. */
  answers?: { by: string; output: string }[] | undefined;
  /** What an interactor and the solution said to each other. */
  transcript?: string | undefined;
  output?: string | undefined;
  /** All of it, where a page is to show that. */
  wholeOutput?: string | undefined;
  stderr?: string | undefined;
  /** Where in the user's own source the run crashed. */
  location?: SourceLine | undefined;
}

/** A figure that was not measured is null. */
export interface Usage {
  wallMs: number | null;
  cpuMs: number | null;
  memoryKb: number | null;
}

export interface Judgement extends Usage {
  verdict: Verdict;
  reason: string | null;
  /** Why the judge may accept a run that has failed here, and how to settle that. */
  doubt?: string | undefined;
  detail?: Detail | undefined;
}

export interface CaseResult extends Judgement {
  name: string;
}

/** The doubt about every result under --debug. It needs no warning, as each report shows it in place of the limits. */
export const LIMITS_NOT_JUDGED = 'Time and memory were not judged.';

/** It has failed if it surely did not get its expected verdict. Its doubts include those about its problem. */
export interface SolutionResult extends Mark {
  name: string;
  path: string;
  language: string;
  /** Whether that is the language which the file's extension stands for. */
  isUsualLanguage: boolean;
  /** Whether it is named as a brute force, and so is not meant to be submitted. */
  isBrute: boolean;
  /** With the language's bonus. */
  limits: Limits;
  /** How much more an empty program takes here than on the judge. That much is not counted against the limit. */
  memoryAllowanceKb: number;
  /** Whether it passed here, but the judge counts memory in a way that may put it over the limit. */
  mayBeMle: boolean;
  verdict: Verdict;
  expected: readonly Verdict[];
  /** Whether an expected verdict counts on any case, and not only on the one that decides. */
  expectedOnSomeCase: boolean;
  /** The verdicts that no case may get. */
  expectedOnNoCase: readonly Verdict[];
  /** Why the solution could not be built. */
  message?: string | undefined;
  cases: CaseResult[];
}

/** The start of a case's data. */
export interface CasePreview {
  name: string;
  input: string;
  expected?: string | undefined;
  /** Set for data that is in a file. */
  inputFile?: string | undefined;
  expectedFile?: string | undefined;
  /** All of each, where a page is to show that and it is not too long. */
  whole?: { input?: string | undefined; expected?: string | undefined };
  pictures?: Picture[];
}

export interface ProblemResult {
  id: string;
  title: string | null;
  judge: string;
  isInteractive: boolean;
  /** A solution that was stopped at its first failure has fewer results than this. */
  caseCount: number;
  limits: Limits;
  solutions: SolutionResult[];
  /** The cases that have a detail, the most telling first. */
  previews: CasePreview[];
}

export type MarkedProblem = ProblemResult & Mark;

export interface RunResult extends Mark {
  version: 1;
  /** Whether checks were added, and time and memory left unjudged. */
  debug: boolean;
  problems: MarkedProblem[];
}

/** Whether it did not get its expected verdict. If that is in doubt it is `unsure`, and still no pass. */
export function hasMissed(solution: SolutionResult): boolean {
  return hasFailed(solution) || decidingCase(solution.cases)?.doubt !== undefined;
}

/** The solutions that did not get their expected verdict. */
export function failuresOf({ problems }: RunResult): SolutionResult[] {
  return problems.flatMap(({ solutions }) => solutions.filter(hasMissed));
}

/** A brute force that has not failed is of no interest beside the solutions that it is there to check. */
export function solutionsThatCount(solutions: readonly SolutionResult[]): SolutionResult[] {
  const counted = solutions.filter((solution) => !solution.isBrute || hasMissed(solution));
  return counted.length > 0 ? counted : [...solutions];
}

/** The time that the judge would show, or the wall time where CPU time cannot be measured. */
export function timeOf({ cpuMs, wallMs }: Usage): number | null {
  return cpuMs ?? wallMs;
}

/** The largest of the figures that were measured. */
export function peak(figures: readonly (number | null)[]): number | null {
  return figures.reduce((most, figure) => (figure === null ? most : Math.max(most ?? 0, figure)), null);
}

/** A verdict, before it is put together with the figures of its run. */
export interface Ruling {
  verdict: Verdict;
  reason?: string | null;
  doubt?: string | undefined;
  /** Called only for results that someone will read. */
  explain?: () => Promise<Detail> | Detail;
}

/** The results of the solution that got furthest. */
export function longestRow(solutions: readonly SolutionResult[]): CaseResult[] {
  return solutions.reduce(
    (longest: CaseResult[], { cases }) => (cases.length > longest.length ? cases : longest),
    [],
  );
}

/** A variant's name, with its language where the extension would not tell it. */
export function nameWithLanguage({
  name,
  language,
  isUsualLanguage,
}: Pick<SolutionResult, 'name' | 'language' | 'isUsualLanguage'>): string {
  return isUsualLanguage ? name : `${name} (${language})`;
}
