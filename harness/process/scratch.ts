import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** The one temporary folder of a command. Launchers remove it too, so it goes even if the harness is killed. */
export class Scratch {
  readonly root = fs.mkdtempSync(path.join(fs.realpathSync(os.tmpdir()), 'judge-'));
  #count = 0;

  /** A path that nothing has used. */
  path(): string {
    return `${this.root}${path.sep}${this.#count++}`;
  }

  folder(): string {
    const folder = this.path();
    fs.mkdirSync(folder);
    return folder;
  }

  file(content: string | Buffer): string {
    const file = this.path();
    fs.writeFileSync(file, content);
    return file;
  }

  remove(): void {
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}
