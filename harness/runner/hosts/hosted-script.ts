import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import vm from 'node:vm';
import { KB } from '../../util/units.ts';
import type { HostJob, Terms } from '../host-protocol.ts';
import type { Outcome } from '../runner.ts';
import { ScriptRun } from './script-run.ts';
import { snapshot } from './snapshot.ts';
import { StandIns } from './stand-ins.ts';

const SHARED_GLOBALS = { Buffer, TextDecoder, TextEncoder, performance, queueMicrotask };
/** The globals that each run fills. They stay defined in between, as a global is slow to add and to delete. */
const VACANT: Record<keyof StandIns['globals'], undefined> = {
  process: undefined,
  console: undefined,
  setTimeout: undefined,
  setImmediate: undefined,
};
const UNNAMED_PROTOTYPES =
  '[[].values(), new Map().values(), new Set().values(), ""[Symbol.iterator](), (function* () {})()]';

/** No machine fills memory faster than this, so a short run cannot have used much. */
const MOST_KB_PER_MS = 16 * KB;
const IDLE_KB = process.resourceUsage().maxRSS;

/** Errors thrown from a callback or a promise reach the process, and belong to whichever run is going on. */
const onError = (error: unknown): void => ScriptRun.current?.crash(error);
process.on('uncaughtException', onError).on('unhandledRejection', onError);

interface Realm {
  global: vm.Context;
  main: (...args: unknown[]) => void;
}

/** The most memory that a run can have taken. All runs so far share the process's peak. */
function mostKbIn(elapsedMs: number): number {
  const byTime = elapsedMs * MOST_KB_PER_MS;
  return Math.ceil(byTime < 2 * KB ? byTime : Math.min(byTime, process.resourceUsage().maxRSS - IDLE_KB));
}

/**
 * A solution compiled once and called again for each input, which is a hundred times quicker than a new context.
 * Globals that a run creates are deleted after it. A solution that changes the built-ins gets a new context each time.
 */
export class HostedScript {
  readonly #script: vm.Script;
  #shared: (Realm & { isChanged: () => boolean }) | undefined;

  constructor(file: string) {
    const code = fs.readFileSync(file, 'utf8').replace(/^\uFEFF?#!.*/, '');
    this.#script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${code}\n})`);
    const realm = this.#newRealm();
    const builtIns = [
      ...Object.values(Object.getOwnPropertyDescriptors(realm.global)).map(({ value }) => value),
      ...vm.runInContext(UNNAMED_PROTOTYPES, realm.global),
    ];
    const shared = new Set<unknown>([performance]);
    this.#shared = {
      ...realm,
      isChanged: snapshot(builtIns.filter((value) => Object(value) === value && !shared.has(value))),
    };
  }

  #newRealm(): Realm {
    const global = vm.createContext(vm.constants.DONT_CONTEXTIFY);
    for (const [name, value] of Object.entries({ ...SHARED_GLOBALS, ...VACANT, global })) {
      Object.defineProperty(global, name, { value, writable: true, configurable: true });
    }
    for (const name of Object.getOwnPropertyNames(globalThis).filter((lacked) => !(lacked in global))) {
      const doubt = (): void => ScriptRun.current?.doubt(`it uses ${name}`);
      Object.defineProperty(global, name, { get: doubt, set: doubt, configurable: true });
    }
    return { global, main: this.#script.runInContext(global) };
  }

  /** Runs the first jobs, as many as the terms allow. `onStart` is told which is about to run. */
  async runAll(jobs: readonly HostJob[], terms: Terms, onStart: (index: number) => void): Promise<Outcome[]> {
    const end = performance.now() + terms.sliceMs;
    const outcomes: Outcome[] = [];
    let printed = 0;
    for (const [index, job] of jobs.entries()) {
      onStart(index);
      const outcome = await this.#run(this.#shared ?? this.#newRealm(), job, terms);
      outcomes.push(outcome);
      if (outcome.state === 'ran') printed += outcome.stdout.length;
      if (printed > terms.outputBytes || performance.now() > end) break;
    }
    if (!this.#shared?.isChanged()) return outcomes;
    this.#shared = undefined;
    return this.runAll(jobs, terms, onStart);
  }

  async #run({ global, main }: Realm, job: HostJob, terms: Terms): Promise<Outcome> {
    const [file = ''] = job.words;
    const run = new ScriptRun(terms);
    const standIns = new StandIns(run, job);
    const module = { exports: {} };
    const require = Object.assign(standIns.require, { main: module });
    Object.assign(global, standIns.globals);

    const start = performance.now();
    const first = (): void =>
      main.call(module.exports, module.exports, require, module, file, path.dirname(file));
    for (let step: (() => void) | undefined = first; step && !run.isOver; step = run.nextEvent()) {
      try {
        step();
      } catch (error) {
        run.crash(error);
      }
      await nextTurn();
    }
    const elapsedMs = performance.now() - start;
    Object.assign(global, VACANT);
    for (const name of Object.keys(global)) Reflect.deleteProperty(global, name);
    return run.finish(standIns.process.exitCode, elapsedMs, mostKbIn(elapsedMs));
  }
}
