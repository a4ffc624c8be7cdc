/** An input that is a row of tests, with a line that counts them or with none. */
import type { Format, List, Repeat, Statement } from '../model/format.ts';
import { roundsIn } from './read-input.ts';

export interface TestLoop {
  format: Format;
  loop: Repeat | List;
  /** The name of the number of tests, if the input states that. */
  counter: string | undefined;
}

export interface Tests {
  tests: string[];
  /** The input that holds only these. */
  inputOf: (tests: readonly string[]) => string;
}

export function isLoop(statement: Statement | undefined): statement is Repeat | List {
  return statement?.kind === 'repeat' || statement?.kind === 'list';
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
  if (first?.kind !== 'line' || first.items.length > 1 || !isLoop(second)) return undefined;
  const [item] = first.items;
  const { count } = second;
  const isCounted = item?.kind === 'int' && 'name' in count && count.name === item.name;
  return isCounted ? { format, loop: second, counter: item.name } : undefined;
}

export function testsIn({ format, loop, counter }: TestLoop, input: string): Tests | undefined {
  const { rounds, rest } = roundsIn(format, loop, input) ?? {};
  const inputOf: Tests['inputOf'] = (tests) =>
    counter === undefined ? tests.join('') + rest : `${tests.length}\n${tests.join('')}`;
  return rounds && { tests: rounds, inputOf };
}
