import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Session } from '../execution/session.ts';
import type { Sizing } from '../format/dice.ts';
import { assetPath } from '../util/assets.ts';

const POLL_MS = 50;
/** Room for an input at the limit on values. With more, V8 would let garbage pile up to four times what is in use. */
const HEAP = { maxOldGenerationSizeMb: 2000 };

export interface ShaperOrder {
  formatText: string;
  seed: number;
  inputs: { stream: number; sizing: Sizing }[];
  /** The largest size that has not yet passed the limit on values. */
  fittingSize: number;
}

export interface Shaped {
  text: string;
  /** Whether it is smaller than was asked for, to keep to the limit on values. */
  isCut: boolean;
  /** Why there is no text. */
  fault?: string;
}

export interface ShaperReply extends Pick<ShaperOrder, 'fittingSize'> {
  inputs: Shaped[];
}

/** The harness's end of shaper-worker.ts. It serves one format, and one order at a time. */
export class Shaper {
  #worker: Worker | undefined;
  #queue = Promise.resolve<Shaped[]>([]);
  #fittingSize = Infinity;
  #isClosed = false;

  constructor(session: Session) {
    session.onClose(() => {
      this.#isClosed = true;
      return this.#worker?.terminate();
    });
  }

  /** Gives nothing if time runs out first. */
  shape(order: Omit<ShaperOrder, 'fittingSize'>, hasTime: () => boolean): Promise<Shaped[]> {
    return (this.#queue = this.#queue.then(() => this.#ask(order, hasTime)));
  }

  async #ask(order: Omit<ShaperOrder, 'fittingSize'>, hasTime: () => boolean): Promise<Shaped[]> {
    if (this.#isClosed) throw new Error('The run was stopped.');
    if (!hasTime()) return [];
    const worker = (this.#worker ??= new Worker(assetPath('shaper-worker.cjs'), { resourceLimits: HEAP }));
    const late = new AbortController();
    const timer = setInterval(() => (hasTime() && !this.#isClosed) || late.abort(), POLL_MS);
    try {
      worker.postMessage({ ...order, fittingSize: this.#fittingSize } satisfies ShaperOrder);
      const [reply] = (await once(worker, 'message', { signal: late.signal })) as [ShaperReply];
      this.#fittingSize = reply.fittingSize;
      return reply.inputs;
    } catch (error) {
      if (!late.signal.aborted) throw error;
      // Left to finish, it would take a core from the programs that are being timed.
      this.#worker = undefined;
      await worker.terminate();
      return [];
    } finally {
      clearInterval(timer);
    }
  }
}
