import { type Language, withBonus } from '../languages/language.ts';
import { commandOf, type Program } from '../languages/program.ts';
import type { Limits, Problem } from '../model/problem.ts';

/** A built solution, with the limits that one problem gives it. */
export interface Contestant {
  program: Program;
  limits: Limits;
  command: readonly string[];
}

export function limitsFor({ limits, languageBonus }: Problem, { bonus }: Language): Limits {
  return languageBonus ? withBonus(limits, bonus) : limits;
}

export function contestantOf(program: Program, limits: Limits): Contestant {
  return { program, limits, command: commandOf(program, limits) };
}
