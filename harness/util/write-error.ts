import path from 'node:path';
import { messageOf, UserError } from './errors.ts';
import { displayPath } from './paths.ts';

const NO_ROOM: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full. Free some space, and try again.',
  EDQUOT: 'your disk quota is used up. Free some space, and try again.',
  EFBIG: 'it is larger than this system allows. Check "ulimit -f".',
};

const NO_PERMISSION = 'permission was denied. Check the permissions of the file and of its folder.';

const NO_ACCESS: Partial<Record<string, string>> = {
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: 'the disk is read-only.',
};

/** The cause and the cure, if an error says that there was no room for a write. */
export function lackOfRoom(error: unknown): string | undefined {
  return NO_ROOM[Object(error).code];
}

/** The system has refused to write a file of the user's. Its own message may name no file, or a temporary one. */
export class WriteError extends UserError {
  constructor(file: string, cause: unknown) {
    const reason = lackOfRoom(cause) ?? NO_ACCESS[Object(cause).code] ?? messageOf(cause);
    super(`Cannot write ${displayPath(path.resolve(file))}: ${reason}`, { cause });
  }
}
