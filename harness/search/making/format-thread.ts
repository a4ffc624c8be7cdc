import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Session } from '../../programs/session/session.ts';
import { Gate } from '../../launcher/gate.ts';
import { assetPath } from '../../util/assets.ts';
import type { Reply, Request } from './format-maker.ts';

/** Room for an input at the limit on values. With more, V8 would let garbage pile up to four times what is in use. */
const HEAP = { maxOldGenerationSizeMb: 2000, maxYoungGenerationSizeMb: 12 };

/** Fewer orders are not worth a thread of their own. */
const LEAST_ORDERS = 128;
/** A thread makes small inputs for about this many jobs. Each takes memory, so there are only a few. */
const THREADS = { jobsEach: 4, most: 3 };

/** The harness's end of format-worker.ts, which starts at the first request. */
export class FormatThread {
  readonly #gate = new Gate(1);
  readonly #closed = new AbortController();
  #worker: Worker | undefined;

  constructor(session: Session) {
    session.onClose(() => {
      this.#closed.abort();
      return this.#worker?.terminate();
    });
  }

  /** Gives no inputs if it is stopped first. */
  ask(request: Request, stop?: AbortSignal): Promise<Reply> {
    const signal = AbortSignal.any([this.#closed.signal, stop ?? this.#closed.signal]);
    return this.#gate.pass(1, async () => {
      if (this.#closed.signal.aborted) throw new Error('The run was stopped.');
      if (signal.aborted) return { texts: [] };
      const worker = (this.#worker ??= new Worker(assetPath('format-worker.cjs'), { resourceLimits: HEAP }));
      worker.postMessage(request);
      try {
        const [reply] = await once(worker, 'message', { signal });
        return reply;
      } catch (error) {
        if (!signal.aborted || this.#closed.signal.aborted) throw error;
        // Left to finish, it would take a core from the programs that are being timed.
        this.#worker = undefined;
        await worker.terminate();
        return { texts: [] };
      }
    });
  }
}

/** Shares each request between as many threads as the jobs need. An order gives the same input in any of them. */
export class FormatThreads {
  readonly #threads: FormatThread[];

  constructor(session: Session) {
    const count = Math.min(THREADS.most, Math.ceil(session.executor.jobs / THREADS.jobsEach));
    this.#threads = Array.from({ length: count }, () => new FormatThread(session));
  }

  async ask(request: Request, stop?: AbortSignal): Promise<Reply> {
    // Tiny inputs come in order, so the first thread makes them all.
    const orders = 'orders' in request ? request.orders : [];
    const size = Math.max(LEAST_ORDERS, Math.ceil(orders.length / this.#threads.length));
    const threads = this.#threads.slice(0, Math.max(1, Math.ceil(orders.length / size)));
    const shareOf = (at: number): Request =>
      threads.length > 1 ? { orders: orders.slice(at * size, (at + 1) * size) } : request;
    const replies = await Promise.all(threads.map((thread, at) => thread.ask(shareOf(at), stop)));
    const texts = stop?.aborted ? [] : replies.flatMap((reply) => reply.texts);
    return Object.assign({}, ...replies, { texts });
  }
}
