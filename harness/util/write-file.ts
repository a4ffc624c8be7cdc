import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { UserError } from './errors.ts';
import { isFile } from './files.ts';
import { displayPath } from './paths.ts';

/** Replaces a file in one step, so that no reader or crash ever sees half of it. */
export function writeFile(file: string, content: string | Buffer): void {
  // Renaming over /dev/stdout or /dev/null would replace the device.
  if (fs.existsSync(file) && !fs.statSync(file).isFile()) return fs.writeFileSync(file, content);
  const folder = path.dirname(file);
  if (isFile(folder)) {
    throw new UserError(`Cannot write in ${displayPath(folder)}: it is a file, not a folder.`);
  }
  fs.mkdirSync(folder, { recursive: true });
  writeFileAtomic.sync(file, content);
}

/** Leaves a file that exists alone. Returns whether it wrote. */
export function writeNewFile(file: string, content: string | Buffer): boolean {
  if (fs.existsSync(file)) return false;
  writeFile(file, content);
  return true;
}
