/** The commands that a report of `stress` offers to go on with. */
import path from 'node:path';
import { hasDebugger } from '../api/exec/debugger.ts';
import type { Assignment } from '../model/problem.ts';
import type { StressResult } from '../model/stress-result.ts';
import { LAST, meansLastFailure } from '../problems/workspace/last-failure.ts';
import { languageFor } from '../problems/workspace/variants.ts';
import type { Session } from '../programs/session/session.ts';
import type { StressCommands } from '../report/stress-words.ts';
import { shellCommand } from '../report/text.ts';
import type { StressOptions } from '../search/stress.ts';
import { canCopy } from './can-copy.ts';
import { commandOnFile, profileCommand } from './options.ts';
import { commandAsTyped } from './report-options.ts';

function debugCommand(
  { workspace }: Session,
  { problem }: Assignment,
  { counterexample, solutions }: StressResult,
  options: StressOptions,
): string[] | undefined {
  const file = solutions.find(({ name }) => name === counterexample?.solution)?.path;
  if (file === undefined || counterexample?.verdict === 'JE' || !meansLastFailure(problem, LAST)) {
    return undefined;
  }
  // A debugger would give an interactive solution the hidden data, and not the interactor.
  const usesDebugger =
    !problem.isInteractive && hasDebugger(languageFor(workspace, path.resolve(file), problem));
  return [
    ...commandOnFile('exec', options, problem.id, file),
    '--case',
    LAST,
    ...(usesDebugger ? ['--debugger'] : []),
  ];
}

/** This command without its answers, which are kept by now. */
function searchAsTyped(): string[] {
  const words = commandAsTyped();
  return words.filter(
    (word, at) => !/^--(legal|illegal|rule(=.*)?)$/s.test(word) && words[at - 1] !== '--rule',
  );
}

export function commandsAfter(
  session: Session,
  assignment: Assignment,
  result: StressResult,
  options: StressOptions,
  savedNames?: Map<string, string>,
): StressCommands {
  const again = searchAsTyped();
  const needsSeed = !again.some((word) => /^--seed\b/.test(word)) && !result.counterexample?.isRemembered;
  return {
    again,
    rerun: needsSeed ? [...again, '--seed', String(result.seed)] : again,
    profile(file, { solution, inputFile }) {
      const name = savedNames?.get(solution);
      const words = shellCommand(profileCommand(options, result.problem, file, name));
      return name ? words : inputFile ? `${words} < ${shellCommand([inputFile])}` : undefined;
    },
    debug: debugCommand(session, assignment, result, options),
    newBrute: options.cases === undefined ? ['judge', 'new', result.problem, '--brute'] : undefined,
    bundle: (file) => [
      ...commandOnFile('bundle', options, result.problem, file),
      ...(canCopy() ? ['--copy'] : []),
    ],
  };
}
