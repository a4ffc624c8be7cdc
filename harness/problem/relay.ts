import fs from 'node:fs';
import net from 'node:net';

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = fs.constants;

/** Both ends of a named pipe. Holding them keeps its data, and its end of file, under our control. */
function openEnds(pipe: string): { reader: number; writer: number } {
  return {
    reader: fs.openSync(pipe, O_RDONLY | O_NONBLOCK),
    writer: fs.openSync(pipe, O_WRONLY | O_NONBLOCK),
  };
}

/**
 * Copies one program's stdout to another's stdin. The listener sees the end of the file only when `finish` is
 * called, so whatever it does about that comes after the speaker's own end has been recorded.
 */
export class Relay {
  readonly #held: Set<number>;
  readonly #speakerEnd: number;
  readonly #from: net.Socket;
  readonly #to: net.Socket;

  constructor(speakerPipe: string, listenerPipe: string, onData: (chunk: Buffer) => void) {
    const [speaker, listener] = [openEnds(speakerPipe), openEnds(listenerPipe)];
    this.#speakerEnd = speaker.writer;
    this.#held = new Set([speaker.writer, listener.reader]);
    this.#to = new net.Socket({ fd: listener.writer, readable: false, writable: true }).on('error', () => {});
    this.#from = new net.Socket({ fd: speaker.reader, readable: true, writable: false }).on(
      'error',
      () => {},
    );
    this.#from.on('data', (chunk: Buffer) => {
      onData(chunk);
      this.#to.write(chunk);
    });
    this.#from.on('end', () => this.#to.write('', () => this.#to.destroy()));
  }

  finish(): void {
    if (this.#held.delete(this.#speakerEnd)) fs.closeSync(this.#speakerEnd);
  }

  close(): void {
    this.#from.destroy();
    this.#to.destroy();
    for (const fd of this.#held) fs.closeSync(fd);
    this.#held.clear();
  }
}
