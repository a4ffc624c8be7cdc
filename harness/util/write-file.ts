import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { UserError } from './errors.ts';
import { ancestors, isFile, isFolder } from './files.ts';
import { displayPath } from './paths.ts';

export function makeFolder(folder: string): void {
  const obstacle = ancestors(path.resolve(folder)).find(isFile);
  if (obstacle) throw new UserError(`Cannot write in ${displayPath(obstacle)}: it is a file, not a folder.`);
  fs.mkdirSync(folder, { recursive: true });
}

/** Replaces a file in one step, so that no reader or crash ever sees half of it. */
export function writeFile(file: string, content: string | Buffer): void {
  if (isFolder(file)) throw new UserError(`Cannot write ${displayPath(file)}: it is a folder.`);
  // Renaming over /dev/stdout or /dev/null would replace the device.
  if (fs.existsSync(file) && !fs.statSync(file).isFile()) return fs.writeFileSync(file, content);
  makeFolder(path.dirname(file));
  writeFileAtomic.sync(file, content);
}

/** Leaves a file that exists alone. Returns whether it wrote. */
export function writeNewFile(file: string, content: string | Buffer): boolean {
  if (fs.existsSync(file)) return false;
  writeFile(file, content);
  return true;
}
