/**
 * What the harness and a launcher say to each other.
 *
 * A request is its length (32 bits, little-endian) and then fields that each end in NUL. A length of 0 cancels
 * the command that is running. A reply is one line of JSON.
 */

export interface RunLimits {
  cpuMs: number;
  wallMs: number;
  /** Resident memory. Address-space limits would break the JVM and turn MLE into RE. */
  memoryKb: number;
  outputBytes: number;
  stackKb: number;
}

export interface Request {
  command: readonly string[];
  /** As `NAME=value`. */
  environment: readonly string[];
  /** If it does not exist, it is made for the run and removed after it. */
  cwd: string;
  /** Paths of real files: `/dev/stdin` cannot open a socket, and a pipe loses what is unwritten at exit. */
  stdin: string;
  stdout: string;
  stderr: string;
  limits: RunLimits;
}

export interface Facts {
  /** The errno that kept the command from starting, or 0. */
  startError: number;
  exitCode: number;
  /** The number of the signal that ended it, or 0. */
  signal: number;
  /** Why the launcher killed it. */
  stopped: 'cpu' | 'wall' | 'memory' | 'output' | 'cancel' | null;
  wallMs: number;
  cpuMs: number | null;
  memoryKb: number | null;
  outputBytes: number;
  stderrBytes: number;
}

export const LENGTH_BYTES = 4;
export const CANCEL = Buffer.alloc(LENGTH_BYTES);

export function encodeRequest({ command, environment, cwd, stdin, stdout, stderr, limits }: Request): Buffer {
  const fields = [
    [cwd, stdin, stdout, stderr],
    [limits.cpuMs, limits.wallMs, limits.memoryKb, limits.outputBytes, limits.stackKb],
    [command.length, ...command],
    [environment.length, ...environment],
  ];
  const message = Buffer.from(`${' '.repeat(LENGTH_BYTES)}${fields.flat().join('\0')}\0`);
  message.writeUInt32LE(message.length - LENGTH_BYTES);
  return message;
}

export function decodeRequest(body: Buffer): Request {
  const fields = body.toString().split('\0');
  const [cwd = '', stdin = '', stdout = '', stderr = ''] = fields.splice(0, 4);
  const [cpuMs = 0, wallMs = 0, memoryKb = 0, outputBytes = 0, stackKb = 0] = fields.splice(0, 5).map(Number);
  const command = fields.splice(0, Number(fields.shift()));
  const environment = fields.splice(0, Number(fields.shift()));
  const limits = { cpuMs, wallMs, memoryKb, outputBytes, stackKb };
  return { command, environment, cwd, stdin, stdout, stderr, limits };
}

export function succeeded({ startError, exitCode, signal, stopped }: Facts): boolean {
  return startError === 0 && exitCode === 0 && signal === 0 && stopped === null;
}
