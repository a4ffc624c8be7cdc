import fs from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import vm from 'node:vm';
import { type Outcome, UNKNOWN } from './protocol.ts';
import { snapshot } from './snapshot.ts';
import { Halt, StandIns } from './stand-ins.ts';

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

/** Errors thrown from a callback or a promise reach the process, and belong to whichever run is going on. */
let thrown: unknown[] = [];
process
  .on('uncaughtException', (error) => thrown.push(error))
  .on('unhandledRejection', (error) => thrown.push(error));

interface Realm {
  global: vm.Context;
  main: (...args: unknown[]) => void;
}

function outcomeOf(world: StandIns): Outcome {
  if (world.flooded) return UNKNOWN;
  const exitCode = world.exitCode ?? world.process.exitCode;
  if (world.exitCode === undefined && thrown.length > 0) {
    const crash = String(thrown[0]);
    return crash.includes('Maximum call stack') ? UNKNOWN : { crash };
  }
  return exitCode ? { crash: `exit code ${exitCode}` } : { output: world.output };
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
      ...Reflect.ownKeys(realm.global).map((name) => Reflect.get(realm.global, name)),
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
    return { global, main: this.#script.runInContext(global) };
  }

  /** `onStart` is told which input is about to run. */
  async runAll(inputs: readonly string[], onStart: (index: number) => void): Promise<Outcome[]> {
    const outcomes = [];
    for (const [index, input] of inputs.entries()) {
      onStart(index);
      outcomes.push(await this.#run(this.#shared ?? this.#newRealm(), input));
    }
    if (!this.#shared?.isChanged()) return outcomes;
    this.#shared = undefined;
    return this.runAll(inputs, onStart);
  }

  async #run({ global, main }: Realm, input: string): Promise<Outcome> {
    const world = new StandIns(input);
    const module = { exports: {} };
    const require = Object.assign(world.require, { main: module });
    Object.assign(global, world.globals);
    thrown = [];

    const start = (): void => main.call(module.exports, module.exports, require, module, 'Main.js', '.');
    for (let step: (() => void) | undefined = start; step; step = world.timers.shift()?.call) {
      try {
        step();
      } catch (error) {
        if (!(error instanceof Halt)) thrown.push(error);
      }
      await nextTurn();
      if (thrown.length > 0 || world.exitCode !== undefined) break;
    }
    Object.assign(global, VACANT);
    for (const name of Object.keys(global)) Reflect.deleteProperty(global, name);
    return outcomeOf(world);
  }
}
