/**
 * Ways to lead one program's stdout to another's stdin, through named pipes. We hold both ends of each pipe. So the
 * listener sees the end of its input only after the speaker's own end has been recorded, and a speaker never gets
 * SIGPIPE.
 */
import fs from 'node:fs';
import net from 'node:net';

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = fs.constants;

export interface Channel {
  speakerPath: string;
  listenerPath: string;
  speakerEnded(): void;
  listenerEnded(): void;
  close(): void;
}

/** Both ends of a named pipe, each of which can be closed once or handed to a stream. */
class HeldPipe {
  readonly #ends: Map<'reader' | 'writer', number>;
  readonly #streams: net.Socket[] = [];

  constructor(pipe: string) {
    this.#ends = new Map([
      ['reader', fs.openSync(pipe, O_RDONLY | O_NONBLOCK)],
      ['writer', fs.openSync(pipe, O_WRONLY | O_NONBLOCK)],
    ]);
  }

  stream(end: 'reader' | 'writer'): net.Socket {
    const options = { fd: this.#ends.get(end), readable: end === 'reader', writable: end === 'writer' };
    const stream = new net.Socket(options).on('error', () => {});
    this.#ends.delete(end);
    this.#streams.push(stream);
    return stream;
  }

  release(end: 'reader' | 'writer'): void {
    const fd = this.#ends.get(end);
    if (fd !== undefined) fs.closeSync(fd);
    this.#ends.delete(end);
  }

  close(): void {
    this.release('reader');
    this.release('writer');
    for (const stream of this.#streams) stream.destroy();
  }
}

/** One pipe, as on the judge. What is said once the listener has ended is thrown away. */
export function directChannel(pipe: string): Channel {
  const held = new HeldPipe(pipe);
  return {
    speakerPath: pipe,
    listenerPath: pipe,
    speakerEnded: () => held.release('writer'),
    listenerEnded: () => void held.stream('reader').resume(),
    close: () => held.close(),
  };
}

/** Two pipes, with all that passes shown to `onData`. Each exchange costs the programs several times as much. */
export function relayedChannel(
  speakerPath: string,
  listenerPath: string,
  onData: (chunk: Buffer) => void,
): Channel {
  const [speaker, listener] = [new HeldPipe(speakerPath), new HeldPipe(listenerPath)];
  const to = listener.stream('writer');
  speaker
    .stream('reader')
    .on('data', (chunk: Buffer) => {
      onData(chunk);
      to.write(chunk);
    })
    .on('end', () => to.write('', () => to.destroy()));
  return {
    speakerPath,
    listenerPath,
    speakerEnded: () => speaker.release('writer'),
    listenerEnded: () => {},
    close: () => [speaker, listener].forEach((held) => held.close()),
  };
}
