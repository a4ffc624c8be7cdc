/** A crash that this machine's small stack may have caused. */
import type { Runnable } from '../programs/session/runnable.ts';
import { startOf } from '../programs/session/stack.ts';
import type { Ruling } from '../model/run-result.ts';
import type { Facts } from '../launcher/protocol.ts';
import { formatMemory } from '../util/units.ts';

const NAMED_OVERFLOW = /^Stack(Overflow|SizeExceeded)$/;
const BAD_ADDRESS = /^(Segfault|BusError)$/;

/** An RE, with a word on the stack if the program had less of it than on the judge and may have run out. */
export function crashRuling(reason: string, solution: Runnable, { memoryKb }: Facts): Ruling {
  const { shortStack } = startOf(solution);
  if (!shortStack || !(NAMED_OVERFLOW.test(reason) || BAD_ADDRESS.test(reason))) {
    return { verdict: 'RE', reason };
  }
  const { hereKb, judgeKb } = shortStack;
  const hint =
    `This machine's limit on the stack may be the cause: it gives ${formatMemory(hereKb)}, ` +
    `and the judge gives ${formatMemory(judgeKb)}.`;
  const filledStack = BAD_ADDRESS.test(reason) && (memoryKb ?? 0) >= hereKb;
  if (!filledStack && BAD_ADDRESS.test(reason)) return { verdict: 'RE', reason, explain: () => ({ hint }) };
  return { verdict: 'RE', reason: filledStack ? 'StackOverflow' : reason, doubt: hint };
}
