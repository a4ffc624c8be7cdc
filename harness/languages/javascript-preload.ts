/**
 * Runs before each JavaScript solution, to make this machine look like the judge: Linux, with `/dev/stdin` and
 * `dev/stdin` leading to the input, and with no input file lying beside the source.
 */
import fs from 'node:fs';
import path from 'node:path';

/** Defined by a line that the build puts above this file's code. */
declare const SOURCE_FOLDER: string;

const STDIN = /^[./\\]*dev[/\\]stdin$/;
const INPUT_FILE = /\.(txt|in)$/i;

function isBesideSource(file: string): boolean {
  return INPUT_FILE.test(file) && path.dirname(path.resolve(file)) === SOURCE_FOLDER;
}

function redirect(file: unknown): unknown {
  if (typeof file !== 'string') return file;
  if (STDIN.test(file)) return 0;
  return isBesideSource(file) ? path.basename(file) : file;
}

type Call = (file: unknown, ...rest: unknown[]) => unknown;

/** Reroutes a function that takes a path first. `onStdin` serves those that do not take a descriptor there. */
function patch(owner: object, name: string, onStdin?: (original: Call, ...rest: unknown[]) => unknown): void {
  const original: Call = Reflect.get(owner, name);
  const patched: Call = (file, ...rest) => {
    const target = redirect(file);
    return target === 0 && file !== 0 && onStdin ? onStdin(original, ...rest) : original(target, ...rest);
  };
  Object.defineProperties(patched, Object.getOwnPropertyDescriptors(original));
  Reflect.set(owner, name, patched);
}

patch(fs, 'readFileSync');
patch(fs, 'readFile');
patch(fs, 'existsSync', () => true);
patch(fs, 'createReadStream', (original, options) =>
  original('', Object.assign({ fd: 0 }, typeof options === 'string' ? { encoding: options } : options)),
);

const { openSync } = fs;
fs.openSync = (file, flags, mode) =>
  typeof file === 'string' && STDIN.test(file) ? 0 : openSync(file, flags, mode);

Object.defineProperty(process, 'platform', { value: 'linux' });
