import type { Runnable } from '../execution/runnable.ts';
import type { BuiltSolution } from '../execution/solution.ts';
import { javascript } from '../languages/javascript.ts';
import { variablesOf } from '../languages/program.ts';
import type { ProblemContext } from '../problem/context.ts';

/** The engine may wrongly see this many failures in a solution before it stops hosting it. */
const FALSE_ALARMS = 3;

/** A solution under stress, and whether the engine hosts it. */
export class Subject {
  readonly solution: BuiltSolution;
  /** Why it runs in real processes, if it does. */
  isolated: string | null;
  #falseAlarms = 0;

  constructor(context: ProblemContext, solution: BuiltSolution, isolate: boolean) {
    this.solution = solution;
    this.isolated = whyIsolated(context, solution, isolate);
  }

  get script(): string {
    return variablesOf(this.solution.program).source ?? '';
  }

  /** The engine saw a failure that a real process does not show. */
  falseAlarm(symptom: string): void {
    if (++this.#falseAlarms >= FALSE_ALARMS) this.isolated ??= `the engine cannot host it (${symptom})`;
  }
}

function whyIsolated(
  context: ProblemContext,
  { program: { language }, command }: Runnable,
  isolate: boolean,
): string | null {
  if (isolate) return '--isolate';
  if (language.prepare !== javascript.prepare) return `it is ${language.name}`;
  if (
    !language.run.includes('{dir}/preload.cjs') ||
    language.run.at(-1) !== '{source}' ||
    command[0] !== process.execPath
  ) {
    return 'it has a command or a node of its own';
  }
  if (Object.values(context.problem.files).some(Boolean)) return 'the problem has named files';
  return context.problem.interactor ? 'the problem is interactive' : null;
}
