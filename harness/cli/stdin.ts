import { addAbortSignal } from 'node:stream';
import { UserError } from '../util/errors.ts';
import { decodeText } from '../util/text.ts';
import { MB } from '../util/units.ts';

/** All of stdin, as text. `cure` is for the error when it is too large. */
export async function readStdin(mostBytes: number, cure: string, signal: AbortSignal): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of addAbortSignal(signal, process.stdin)) {
    size += chunk.length;
    if (size > mostBytes) throw new UserError(`The input is over the limit of ${mostBytes / MB} MB. ${cure}`);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), 'The input');
}
