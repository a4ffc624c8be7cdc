/** What an input asks of a brute force. */
import { countTests, type TestLoop } from '../../format/language/tests.ts';
import { inlineText, type Input, lengthOf } from '../input.ts';

export interface Demand {
  /** How many numbers and letters it has, in all and in each of its tests. */
  size: number;
  testSize: number;
  /** Of its longest number. */
  digits: number;
}

/** The start of a longer input stands for the rest. */
const READ_LENGTH = 4096;
/** Further digits are those of a string, and count as its letters. */
const MOST_DIGITS = 19;

export function demandOf(input: Input, loop: TestLoop | undefined): Demand {
  const text = inlineText(input.data) ?? '';
  const end = Math.min(text.length, READ_LENGTH);
  let [count, digits, run] = [0, 0, 0];
  for (let at = 0; at < end; at++) {
    const letter = text[at] ?? '';
    const isDigit = letter >= '0' && letter <= '9';
    run = isDigit ? run + 1 : 0;
    if (isDigit ? run === 1 || run > MOST_DIGITS : letter > ' ' && letter !== '-') count++;
    if (run > digits && run <= MOST_DIGITS) digits = run;
  }
  const size = lengthOf(input) * (end > 0 ? count / end : 1);
  return { size, testSize: size / countTests(loop, text), digits };
}

/** Whether one demand is at least some times another in size, with numbers that are no shorter. */
export function covers(demand: Demand, other: Demand, times: number): boolean {
  return (
    demand.size >= times * other.size &&
    demand.testSize >= times * other.testSize &&
    demand.digits >= other.digits
  );
}

/** The same for demands that take about as long. */
export function classOf({ size, testSize, digits }: Demand): string {
  return `${Math.round(4 * Math.log2(size))} ${Math.round(4 * Math.log2(testSize))} ${digits}`;
}
