import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import type { CaseSource } from '../../model/problem.ts';
import { UserError } from '../../util/errors.ts';
import { WriteError } from '../../util/write-error.ts';
import { allOrNothing, makeFolder } from '../../util/write-file.ts';

/** A holder that has given no sign of life for this long was killed. */
const STALE_MS = 5000;
const RETRY_MS = 50;
const PATIENCE_MS = 120_000;

/** Waits only for another writer. The library's own retries would wait out any error, and could not be interrupted. */
async function acquire({ id, yaml, folder }: CaseSource, signal?: AbortSignal): Promise<() => Promise<void>> {
  const { dir, base } = path.parse(folder);
  const caseFile = yaml ?? `${folder}.yaml`;
  const options = {
    lockfilePath: path.join(dir, `.${base.toLowerCase()}.lock`),
    realpath: false,
    stale: STALE_MS,
    update: STALE_MS / 5,
    onCompromised: () => {},
  };
  makeFolder(dir, caseFile);
  for (let waitedMs = 0; waitedMs < PATIENCE_MS; waitedMs += RETRY_MS) {
    try {
      return await lock(folder, options);
    } catch (error) {
      if (Object(error).code !== 'ELOCKED') throw new WriteError(caseFile, error);
    }
    await sleep(RETRY_MS, undefined, { signal });
  }
  throw new UserError(
    `Another judge command is still writing to problem ${id}. Try again when it has ended.`,
  );
}

/**
 * Lets one process at a time write to a problem, and takes its writes back if it fails or is interrupted.
 * The task must yield now and then, to show that it is alive.
 */
export async function withProblemLock<T>(
  source: CaseSource,
  task: () => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const release = await acquire(source, signal);
  const unlock = (): Promise<void> =>
    release().catch(() => {
      throw new UserError(
        `Another process wrote to problem ${source.id} at the same time. Run this command again.`,
      );
    });
  return allOrNothing(task, signal).finally(unlock);
}
