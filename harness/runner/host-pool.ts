import type { Session } from '../execution/session.ts';
import { getOrAdd } from '../util/memoize.ts';
import type { HostJob, Reply, Terms } from './host-protocol.ts';
import { Host, type HostProgram } from './host.ts';

/** The hosts of a session. Programs that need the same host share them, and no more are started than run at once. */
export class HostPool {
  readonly #session: Session;
  readonly #idle = new Map<string, Host[]>();
  readonly #all = new Set<Host>();
  #isClosed = false;

  constructor(session: Session) {
    this.#session = session;
    session.onClose(() => {
      this.#isClosed = true;
      return Promise.all([...this.#all].map((host) => host.kill()));
    });
  }

  /** Takes one job's place, and asks nothing if time has run out by the time that it has one. */
  ask(
    program: HostProgram,
    terms: Terms,
    jobs: readonly HostJob[],
    hasTime: () => boolean,
  ): Promise<Reply['outcomes']> {
    const { executor } = this.#session;
    return executor.withSlot(async () => {
      if (this.#isClosed) throw new Error('The run was stopped.');
      if (!hasTime()) return [];
      const idle = getOrAdd(this.#idle, JSON.stringify(program), (): Host[] => []);
      const host = idle.pop() ?? new Host(program, executor.scratch.folder());
      this.#all.add(host);
      const { staysAlive, outcomes } = await host.ask(terms, jobs);
      if (staysAlive) idle.push(host);
      else await host.kill().then(() => this.#all.delete(host));
      return outcomes;
    });
  }
}
