/** Makes large inputs in a thread of its own, so that the programs under test need not wait for them. */
import { parentPort } from 'node:worker_threads';
import { generate } from '../format/generate.ts';
import { parseFormat } from '../format/parse-format.ts';
import { TooLarge } from '../format/tokens.ts';
import { seededRandom } from '../stats/random.ts';
import { memoize } from '../util/memoize.ts';
import type { Shaped, ShaperOrder } from './shaper.ts';

const formatOf = memoize(parseFormat);
/** The size at which each format's inputs are within the limit on values. */
const fittingSizes = new Map<string, number>();

function shape({ formatText, seed, stream, sizing }: ShaperOrder): Shaped {
  const size = Math.min(sizing.size, fittingSizes.get(formatText) ?? Infinity);
  const made = generate(formatOf(formatText), seededRandom(seed, stream), { ...sizing, size });
  if (typeof made === 'string') return { text: made, size };
  if (!(made instanceof TooLarge) || size <= 1) return { text: '', size, fault: made.message };
  fittingSizes.set(formatText, Math.floor(size / 3));
  return shape({ formatText, seed, stream, sizing });
}

parentPort?.on('message', (order: ShaperOrder) => parentPort?.postMessage(shape(order)));
