import type { Side } from '../input/layout.ts';
import type { Rule } from '../rules/rule.ts';

/** The rules of a guess, while a validator is being asked about them. */
export interface Known {
  sure: Rule[];
  guessed: Rule[];
}

export function isFixedBound({ bound }: Rule): boolean {
  return bound?.limit.kind === 'number';
}

export function limits({ bound }: Rule, key: string, side: Side): boolean {
  return bound?.key === key && bound.sides.includes(side);
}
