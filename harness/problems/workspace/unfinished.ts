import fs from 'node:fs';

/** A skeleton from `judge new` has this in a comment, until the user has filled it in. */
export const UNFINISHED_MARK = 'TODO(judge)';

export function isUnfinished(file: string): boolean {
  return fs.readFileSync(file).includes(UNFINISHED_MARK);
}
