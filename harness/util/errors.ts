/** A fault that the user can mend. Its message is shown with no stack trace, and the exit status is 2. */
export class UserError extends Error {
  override name = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Receives one line of advice that does not stop the work. */
export type Warn = (message: string) => void;
