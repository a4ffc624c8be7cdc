import { KB } from '../util/units.ts';

const STALL_MS = 2500;
/** A longer input cannot be read anyway, so it must halve to be worth the wait. */
const READABLE_LENGTH = 4 * KB;
/** A short input's values may creep down for ever. This many steps from one start find a boundary, if there is one. */
const MOST_STEPS = 40;

export interface StallWatch {
  signal: AbortSignal;
  /** Told of the length of each input that still fails, and of the input that its descent started from. */
  note(length: number, start: string): void;
  end(): void;
}

/** Gives a signal that aborts once shrinking has stopped paying. */
export function watchForStall(firstLength: number): StallWatch {
  const stalled = new AbortController();
  let mark = { length: firstLength, at: performance.now() };
  const stepsByStart = new Map<string, number>();
  const timer = setInterval(() => {
    const isStuck = mark.length > READABLE_LENGTH || Math.max(0, ...stepsByStart.values()) > MOST_STEPS;
    if (isStuck && performance.now() - mark.at > STALL_MS) stalled.abort();
  }, 100);
  return {
    signal: stalled.signal,
    note(length, start) {
      const hasGained = length > READABLE_LENGTH ? length <= mark.length / 2 : length < mark.length;
      if (hasGained) {
        mark = { length, at: performance.now() };
        stepsByStart.clear();
      } else stepsByStart.set(start, (stepsByStart.get(start) ?? 0) + 1);
    },
    end: () => clearInterval(timer),
  };
}
