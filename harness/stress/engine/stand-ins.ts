import { Readable, Writable } from 'node:stream';
import { format } from 'node:util';

const STDIN = /^[./\\]*dev[/\\]stdin$/;
const MOST_OUTPUT = 1 << 20;

/** Node's own modules that touch nothing outside the program. Each run gets a copy of their exports. */
export const PURE_MODULES = [
  'assert',
  'buffer',
  'events',
  'os',
  'path',
  'perf_hooks',
  'readline',
  'stream',
  'string_decoder',
  'util',
];

/** Unwinds a program that is finished with. */
export class Halt extends Error {}

type Timer = { at: number; call: () => void };
type Encoding = BufferEncoding | { encoding?: BufferEncoding } | undefined;

function encodingOf(options: Encoding): BufferEncoding | undefined {
  return typeof options === 'string' ? options : options?.encoding;
}

/** The world of one run: its input, its output, and what it sees as `process`, `console`, `fs` and timers. */
export class StandIns {
  output = '';
  exitCode: number | undefined;
  flooded = false;
  readonly timers: Timer[] = [];
  #unread: Buffer;
  #now = 0;
  #stdin: Readable | undefined;
  #stdout: Writable | undefined;

  constructor(input: string) {
    this.#unread = Buffer.from(input);
  }

  #read(most = Infinity): Buffer {
    const bytes = this.#unread.subarray(0, most);
    this.#unread = this.#unread.subarray(bytes.length);
    return bytes;
  }

  readonly #write = (data: string | Uint8Array): void => {
    if (this.exitCode !== undefined) throw new Halt();
    this.output += typeof data === 'string' ? data : Buffer.from(data).toString();
    this.flooded = this.output.length > MOST_OUTPUT;
    if (this.flooded) this.process.exit();
  };

  #stream(): Readable {
    const stream = new Readable({ read: () => {} });
    stream.push(this.#read());
    stream.push(null);
    return Object.assign(stream, { fd: 0 });
  }

  #open(file: unknown): number {
    if (file === 0 || (typeof file === 'string' && STDIN.test(file))) return 0;
    if (file === 1 || file === '/dev/stdout') return 1;
    if (file === 2) return 2;
    throw new Error(`it opens ${String(file)}`);
  }

  readonly #writeTo = (
    file: unknown,
    data: string | Uint8Array,
    offset?: unknown,
    length?: number,
  ): number => {
    const part =
      typeof data !== 'string' && typeof offset === 'number'
        ? data.subarray(offset, offset + (length ?? Infinity))
        : data;
    if (this.#open(file) === 1) this.#write(part);
    return Buffer.byteLength(part);
  };

  readonly #fs = {
    existsSync: (file: unknown) => typeof file === 'string' && STDIN.test(file),
    openSync: (file: unknown) => this.#open(file),
    readFileSync: (file: unknown, options: Encoding) => {
      const bytes = this.#read(this.#open(file) === 0 ? Infinity : 0);
      return encodingOf(options) ? bytes.toString(encodingOf(options)) : bytes;
    },
    readSync: (_: number, target: Uint8Array, offset = 0, length = target.length - offset) =>
      this.#read(length).copy(target, offset),
    createReadStream: (file: unknown, options: Encoding) => {
      this.#open(file);
      const encoding = encodingOf(options);
      return encoding ? this.#stream().setEncoding(encoding) : this.#stream();
    },
    writeSync: this.#writeTo,
    writeFileSync: (file: unknown, data: string | Uint8Array) => void this.#writeTo(file, data),
  };

  readonly process = Object.defineProperties(
    {
      platform: 'linux',
      argv: ['node', 'Main.js'],
      env: {},
      exitCode: undefined as number | undefined,
      stderr: { fd: 2, write: () => true },
      nextTick: process.nextTick.bind(process),
      hrtime: process.hrtime,
      exit: (code?: number): never => {
        this.exitCode ??= code ?? this.process.exitCode ?? 0;
        throw new Halt();
      },
    },
    {
      stdin: { enumerable: true, get: () => (this.#stdin ??= this.#stream()) },
      stdout: { enumerable: true, get: () => (this.#stdout ??= this.#writable()) },
    },
  );

  #writable(): Writable {
    const write = (chunk: string | Buffer, _: string, done: () => void): void => (this.#write(chunk), done());
    return Object.assign(new Writable({ decodeStrings: false, write }), { fd: 1 });
  }

  /** Timers fire in order, with no waiting. */
  readonly #setTimeout = (call: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): Timer => {
    const timer = { at: this.#now + delay, call: () => ((this.#now = timer.at), call(...args)) };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return timer;
  };

  get globals(): Record<'process' | 'console' | 'setTimeout' | 'setImmediate', unknown> {
    const log = (...values: unknown[]): void => this.#write(`${format(...values)}\n`);
    const ignore = (): void => {};
    return {
      process: this.process,
      console: { log, info: log, debug: log, error: ignore, warn: ignore },
      setTimeout: this.#setTimeout,
      setImmediate: (call: () => void, ...args: unknown[]) => this.#setTimeout(call, 0, ...args),
    };
  }

  readonly require = (specifier: string): unknown => {
    const name = specifier.replace(/^node:/, '');
    if (name === 'fs') return this.#fs;
    if (name === 'process') return this.process;
    if (!PURE_MODULES.includes(name)) throw new Error(`it needs the module ${name}`);
    const exported = require(name);
    return typeof exported === 'function' ? exported : { ...exported };
  };
}
