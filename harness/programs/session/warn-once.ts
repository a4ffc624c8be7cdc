import { getOrAdd } from '../../util/memoize.ts';
import type { Session } from './session.ts';

const given = new WeakMap<Session, Set<string>>();

/** Gives a warning, unless this session has given it already. */
export function warnOnce(session: Session, message: string): void {
  const known = getOrAdd(given, session, () => new Set<string>());
  if (known.has(message)) return;
  known.add(message);
  session.warn(message);
}
