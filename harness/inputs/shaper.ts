import { Worker } from 'node:worker_threads';
import type { Session } from '../execution/session.ts';
import type { Sizing } from '../format/dice.ts';
import { assetPath } from '../util/assets.ts';

const POLL_MS = 50;

export interface ShaperOrder {
  formatText: string;
  seed: number;
  stream: number;
  sizing: Sizing;
}

export interface Shaped {
  text: string;
  /** Less than was asked for, if that would pass the limit on values. */
  size: number;
  /** Why there is no text. */
  fault?: string;
}

/** The harness's end of shaper-worker.ts. */
export class Shaper {
  readonly #session: Session;
  readonly #waiting: { resolve: (shaped: Shaped) => void; reject: (error: unknown) => void }[] = [];
  #worker: Worker | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  #start(): Worker {
    const worker = new Worker(assetPath('shaper-worker.cjs'));
    const fail = (error: unknown): void => this.#waiting.splice(0).forEach(({ reject }) => reject(error));
    worker.on('message', (shaped: Shaped) => this.#waiting.shift()?.resolve(shaped));
    worker.on('error', fail).on('exit', () => fail(new Error('The run was stopped.')));
    this.#session.onClose(() => worker.terminate());
    return worker;
  }

  /** Gives nothing if time runs out first. */
  async shape(order: ShaperOrder, hasTime: () => boolean): Promise<Shaped | undefined> {
    if (!hasTime()) return undefined;
    let timer: NodeJS.Timeout | undefined;
    return new Promise<Shaped | undefined>((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      (this.#worker ??= this.#start()).postMessage(order);
      timer = setInterval(() => hasTime() || resolve(undefined), POLL_MS);
    }).finally(() => clearInterval(timer));
  }
}
