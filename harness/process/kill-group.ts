export const HAS_GROUPS = process.platform !== 'win32';

/** Kills a process that was started detached, with all that it has started. */
export function killGroup(pid: number): void {
  try {
    process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // The whole group has exited already.
  }
}
