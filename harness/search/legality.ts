import { readInput } from '../format/read-input.ts';
import type { Format } from '../model/format.ts';
import type { Counterexample } from '../model/stress-result.ts';
import type { ProblemContext } from '../problems/helpers/context.ts';
import { textOf } from '../util/text.ts';
import type { Input } from './input.ts';
import type { Makers } from './making/makers.ts';

export function fits(format: Format | undefined, { data }: Input): boolean {
  return format !== undefined && typeof readInput(format, textOf(data)) === 'string';
}

export function isUnsure(format: Format | undefined): boolean {
  return !format || format.hasGuessedBounds || format.unreadRules.length > 0;
}

/** What vouches for an input. A stored case and what the user's own generator has printed are as good as stated. */
export async function legalityOf(
  { problem, hooks }: ProblemContext,
  { wholeFormat: format }: Makers,
  input: Input,
): Promise<Pick<Counterexample, 'legality' | 'unreadRules'>> {
  // A hook may check only what the format leaves out, so it does not vouch for a guess.
  const isSure = format !== undefined && !format.hasGuessedBounds;
  const isValidated = problem.validators.length > 0 || ((await hooks.has('valid')) && (isSure || !format));
  if (isValidated && input.kind !== 'stored') return { legality: 'validated', unreadRules: [] };
  const isUsersOwn = input.kind === 'stored' || (!format && input.validation === 'all');
  if (isUsersOwn) return { legality: 'stated', unreadRules: [] };
  const unreadRules = [...(format?.unreadRules ?? [])];
  return { legality: isUnsure(format) ? 'unsure' : 'stated', unreadRules };
}
