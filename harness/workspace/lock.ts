import path from 'node:path';
import { lock } from 'proper-lockfile';
import type { CaseSource } from '../model/problem.ts';
import { messageOf, UserError } from '../util/errors.ts';
import { makeFolder } from '../util/write-file.ts';

/** A holder that has given no sign of life for this long was killed. */
const STALE_MS = 5000;
const RETRY_MS = 50;
const PATIENCE_MS = 120_000;

/** Lets one process at a time write to a problem. The task must yield now and then, to show that it is alive. */
export async function withProblemLock<T>({ id, folder }: CaseSource, task: () => Promise<T>): Promise<T> {
  const { dir, base } = path.parse(folder);
  makeFolder(dir);
  const release = await lock(folder, {
    lockfilePath: path.join(dir, `.${base.toLowerCase()}.lock`),
    realpath: false,
    stale: STALE_MS,
    update: STALE_MS / 5,
    retries: { retries: PATIENCE_MS / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
    onCompromised: () => {},
  }).catch((error: unknown) => {
    throw new UserError(`Cannot write to problem ${id}: ${messageOf(error)}`);
  });
  const unlock = (): Promise<void> =>
    release().catch(() => {
      throw new UserError(`Another process wrote to problem ${id} at the same time. Run this command again.`);
    });
  return task().finally(unlock);
}
