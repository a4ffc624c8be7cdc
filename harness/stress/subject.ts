import type { Contestant } from '../judge/contestant.ts';
import type { Referee } from '../judge/referee.ts';
import { javascript } from '../languages/javascript.ts';
import { variablesOf } from '../languages/program.ts';
import { type BuildFailure, isFailure } from '../languages/toolchain.ts';
import type { Variant } from '../model/problem.ts';

/** The engine may wrongly see this many failures in a solution before it stops hosting it. */
const FALSE_ALARMS = 3;

export type Unbuilt = BuildFailure & { variant: Variant };

/** A solution under stress. */
export class Subject {
  readonly variant: Variant;
  readonly contestant: Contestant;
  /** Why it runs in real processes, if it does. */
  isolated: string | null;
  #falseAlarms = 0;

  static async of(referee: Referee, variant: Variant, isolate: boolean): Promise<Subject | Unbuilt> {
    const entry = await referee.enter(variant);
    return isFailure(entry)
      ? { ...entry, variant }
      : new Subject(variant, entry, whyIsolated(referee, entry, isolate));
  }

  private constructor(variant: Variant, contestant: Contestant, isolated: string | null) {
    this.variant = variant;
    this.contestant = contestant;
    this.isolated = isolated;
  }

  get script(): string {
    return variablesOf(this.contestant.program).source ?? '';
  }

  /** The engine saw a failure that a real process does not show. */
  falseAlarm(symptom: string): void {
    if (++this.#falseAlarms >= FALSE_ALARMS) this.isolated ??= `the engine cannot host it (${symptom})`;
  }
}

function whyIsolated(
  referee: Referee,
  { program: { language }, command }: Contestant,
  isolate: boolean,
): string | null {
  if (isolate) return '--isolate';
  if (language.prepare !== javascript.prepare) return `it is ${language.name}`;
  if (language.run !== javascript.run || command[0] !== process.execPath) {
    return 'it has a command or a node of its own';
  }
  return referee.problem.interactor ? 'the problem is interactive' : null;
}
