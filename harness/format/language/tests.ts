/** An input that is a row of tests, with a line that counts them or with none. */
import type { Format, List, Repeat, Statement } from '../../model/format.ts';
import { roundsIn } from './read-input.ts';

export interface TestLoop {
  format: Format;
  loop: Repeat | List;
  /** The name of the number of tests, if the input states that. */
  counter: string | undefined;
  /** Set where only that name says that the rounds are tests. */
  isByName?: boolean;
}

export interface Tests {
  tests: string[];
  /** The input that holds only these. */
  inputOf: (tests: readonly string[]) => string;
}

export function isLoop(statement: Statement | undefined): statement is Repeat | List {
  return statement?.kind === 'repeat' || statement?.kind === 'list';
}

export function isTestsName(name: string | undefined): boolean {
  return name?.toUpperCase() === 'T';
}

function isOfCommands(loop: Statement | undefined): boolean {
  const [line, other] = loop?.kind === 'repeat' ? loop.body : [];
  return line?.kind === 'line' && !other && line.items.length === 1 && line.items[0]?.kind === 'choice';
}

/** The loop that is all of a format, but for a line before it that counts its rounds or one after it that ends them. */
export function testLoopIn(format: Format): TestLoop | undefined {
  const [first, second, third] = format.statements.filter(({ kind }) => kind !== 'where');
  if (third || [first, second].some(isOfCommands)) return undefined;
  if (isLoop(first)) {
    const isOpen = !('kind' in first.count) && (!second || first.until !== undefined);
    return isOpen ? { format, loop: first, counter: undefined } : undefined;
  }
  if (first?.kind !== 'line' || !isLoop(second)) return undefined;
  const [item, other] = first.items;
  const { count } = second;
  const isCounted = item?.kind === 'int' && 'name' in count && count.name === item.name;
  // Beside other values, a count is mostly that of rows.
  if (!isCounted || (other && !isTestsName(count.name))) return undefined;
  return { format, loop: second, counter: item.name };
}

/** How many tests an input holds. With no loop it is one test. */
export function countTests(loop: TestLoop | undefined, input: string): number {
  if (!loop) return 1;
  const count = loop.counter === undefined ? testsIn(loop, input)?.tests.length : parseInt(input);
  return count || 1;
}

export function testsIn({ format, loop, counter }: TestLoop, input: string): Tests | undefined {
  const { rounds, rest } = roundsIn(format, loop, input) ?? {};
  if (!rounds || rest === undefined) return undefined;
  const head = input.slice(0, input.length - rest.length - rounds.join('').length);
  const afterCount = head.trim().replace(/^\S+/, '');
  const inputOf: Tests['inputOf'] = (tests) =>
    counter === undefined ? tests.join('') + rest : `${tests.length}${afterCount}\n${tests.join('')}`;
  return { tests: rounds, inputOf };
}
