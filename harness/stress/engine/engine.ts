import { type ChildProcess, fork } from 'node:child_process';
import type { Session } from '../../execution/session.ts';
import { assetPath } from '../../util/assets.ts';
import { type HostReply, type HostRequest, UNKNOWN } from './protocol.ts';

/** Runs JavaScript solutions inside host processes that stay alive, one for each job. */
export class Engine {
  readonly #session: Session;
  readonly #idle: ChildProcess[] = [];
  readonly #all = new Set<ChildProcess>();
  readonly #lastWords = new WeakMap<ChildProcess, number>();
  #closed = false;

  constructor(session: Session) {
    this.#session = session;
    session.onClose(() => {
      this.#closed = true;
      for (const host of this.#all) host.kill('SIGKILL');
    });
  }

  /** The reply ends early, with unknown outcomes, at an input that stops the host. It covers at least one input. */
  async run({ scripts, inputs }: HostRequest): Promise<HostReply> {
    if (inputs.length === 0 || scripts.length === 0) return inputs.map(() => []);
    const reply = await this.#session.executor.withSlot(() => this.#ask({ scripts, inputs }));
    if (typeof reply !== 'number') return reply;
    const before = await this.run({ scripts, inputs: inputs.slice(0, Math.min(reply, inputs.length - 1)) });
    return before.length < reply ? before : [...before, scripts.map(() => UNKNOWN)];
  }

  /** The outcomes, or the index of the input on which the host died. */
  #ask(request: HostRequest): Promise<HostReply | number> {
    if (this.#closed) throw new Error('The run was stopped.');
    const host = this.#idle.pop() ?? this.#start();
    return new Promise((resolve) => {
      const onDeath = (): void => resolve(this.#lastWords.get(host) ?? 0);
      host.once('close', onDeath).once('message', (reply: HostReply) => {
        this.#idle.push(host.off('close', onDeath));
        resolve(reply);
      });
      host.send(request, () => {});
    });
  }

  #start(): ChildProcess {
    // Its own group keeps Ctrl-C from reaching it before the harness has had its say.
    const host = fork(assetPath('host.cjs'), {
      env: {},
      execArgv: [],
      stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
      detached: true,
    });
    this.#all.add(host);
    host.stdout?.on('data', (index: Buffer) => this.#lastWords.set(host, Number(index.toString())));
    return host.once('exit', () => {
      this.#all.delete(host);
      if (this.#idle.includes(host)) this.#idle.splice(this.#idle.indexOf(host), 1);
    });
  }
}
