import v8 from 'node:v8';
import { type Input, inlineText } from './input.ts';

const LARGE_LENGTH = 500_000;

/**
 * By default V8 lets the heap grow several times over before it frees the large inputs that have been tried. Collecting
 * sooner costs time, and a changed flag makes V8 refuse its code caches, so a search of small inputs goes without it.
 */
export function makeRoomFor(inputs: readonly Input[]): void {
  const isLarge = ({ data }: Input): boolean => (inlineText(data)?.length ?? 0) > LARGE_LENGTH;
  if (inputs.some(isLarge)) v8.setFlagsFromString('--heap-growing-percent=20');
}
