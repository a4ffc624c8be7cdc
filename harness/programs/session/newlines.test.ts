import { expect, test } from 'vitest';
import { sandbox } from '../../testing/sandbox.ts';
import { MB } from '../../util/units.ts';
import { withoutCrlf } from './newlines.ts';

test.each([
  ['a\r\n한\r\n', 'a\n한\n'],
  ['a\r\r\nb\r', 'a\r\nb\r'],
  [`${'x'.repeat(MB - 1)}\r\ny\r\n`, `${'x'.repeat(MB - 1)}\ny\n`],
])('each CRLF, and nothing else, becomes LF (%#)', (printed, expected) => {
  const { at, read } = sandbox({ out: printed });
  const { facts } = withoutCrlf({ request: { stdout: at('out') }, facts: { outputBytes: printed.length } });
  expect([read('out') === expected, facts.outputBytes]).toEqual([true, Buffer.byteLength(expected)]);
});
