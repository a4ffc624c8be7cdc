/** Makes a format's inputs in a thread of its own, so that the programs under test need not wait for them. */
import { parentPort } from 'node:worker_threads';
import { generate } from '../format/generate.ts';
import { parseFormat } from '../format/parse-format.ts';
import { TooLarge } from '../format/tokens.ts';
import { seededRandom } from '../stats/random.ts';
import { memoize } from '../util/memoize.ts';
import type { Shaped, ShaperOrder, ShaperReply } from './shaper.ts';

const formatOf = memoize(parseFormat);

function fill({ formatText, seed, inputs, fittingSize }: ShaperOrder): ShaperReply {
  function shape({ stream, sizing }: ShaperOrder['inputs'][number]): Shaped {
    const size = Math.min(sizing.size, fittingSize);
    const isCut = size < sizing.size;
    const made = generate(formatOf(formatText), seededRandom(seed, stream), { ...sizing, size });
    if (typeof made === 'string') return { text: made, isCut };
    if (!(made instanceof TooLarge) || size <= 1) return { text: '', isCut, fault: made.message };
    fittingSize = Math.ceil(size / 3);
    return shape({ stream, sizing });
  }
  return { inputs: inputs.map(shape), fittingSize };
}

parentPort?.on('message', (order: ShaperOrder) => parentPort?.postMessage(fill(order)));
