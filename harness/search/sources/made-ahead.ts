import type { Oracle } from '../evaluation.ts';
import type { Input } from '../input.ts';
import { TURN } from '../policy.ts';
import type { Batches, Turn } from '../source.ts';

/** Makes the inputs with some numbers. One that cannot be made is left out. After the last, it gives nothing. */
export type MakeRange = (numbers: number[]) => Promise<Input[] | undefined>;

/** Where most inputs are left out, up to this many times as many are made, so that turns do not dwindle. */
const MOST_SURPLUS = 8;

/** Gives numbered inputs in order. The next ones are made while these run. `most` bounds how many at once. */
export async function* madeAhead(
  turn: Turn,
  oracle: Oracle,
  make: MakeRange,
  most: (made: number) => number = () => Infinity,
): Batches {
  let made = 0;
  let asked = 0;
  function makeNext(given = asked): ReturnType<MakeRange> {
    const isExact = turn.budget.isCounted || turn.count === 1 || asked === 0;
    const surplus = isExact ? 1 : Math.min(MOST_SURPLUS, asked / given);
    asked = Math.min(Math.floor(surplus * turn.count), TURN.mostInputs, most(made));
    const numbers = Array.from({ length: asked }, (_, offset) => made + offset);
    made += numbers.length;
    const making = make(numbers);
    // A fault is thrown when its turn comes, and not at all if the search ends first.
    making.catch(() => {});
    return making;
  }

  for (let inputs = await makeNext(); inputs;) {
    const following = makeNext(inputs.length);
    // A small remnant would make a turn that costs more than it is worth.
    const slack = turn.budget.isCounted || turn.count === 1 ? 1 : 2;
    while (inputs.length > slack * turn.count) yield { inputs: inputs.splice(0, turn.count), oracle };
    yield { inputs, oracle, following };
    inputs = await following;
  }
}
