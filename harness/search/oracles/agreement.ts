/** Where there is one right answer, the variants give the same. */
import type { Contestant } from '../evaluation.ts';
import { ACTIVITIES } from '../policy.ts';
import type { AreAlike, CrossCheck, Objection, Output } from './cross-check.ts';

interface Side {
  output: string;
  contestants: Contestant[];
}

const namesOf = ({ contestants }: Side): string =>
  contestants.map(({ solution }) => solution.name).join(', ');

export function agreement(contestants: readonly Contestant[], areAlike: AreAlike): CrossCheck {
  /** It is held against the first of the smallest side, though any of them may be the wrong one. */
  function objection(outputs: readonly Output[]): Objection | undefined {
    const sides: Side[] = [];
    for (const [at, contestant] of contestants.entries()) {
      const output = outputs[at];
      if (typeof output !== 'string') continue;
      const side = sides.find((one) => areAlike(one.output, output));
      if (side) side.contestants.push(contestant);
      else sides.push({ output, contestants: [contestant] });
    }
    const fewest = sides.sort((a, b) => b.contestants.length - a.contestants.length).at(-1);
    const [contestant] = fewest?.contestants ?? [];
    if (sides.length < 2 || !fewest || !contestant) return undefined;
    return {
      contestant,
      contradiction: 'variants',
      message: 'If the problem has one right answer, one of these is wrong.',
      hint: 'Name a solution that you trust with --reference. If the problem has many right answers, write "compare: special" or add a checker.',
      actual: fewest.output,
      answers: sides.map((side) => [namesOf(side), side.output]),
    };
  }

  return {
    activity: ACTIVITIES.outputs,
    subject: 'that the solutions agree',
    picks: ({ answer }) => answer === undefined,
    plans: ({ data }) => [{ runs: contestants.map((contestant) => ({ contestant, data })), objection }],
  };
}
