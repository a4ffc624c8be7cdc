import * as z from 'zod';
import { suggest } from '../../util/suggest.ts';
import { KB, parseBytes, parseMilliseconds } from '../../util/units.ts';

/** We read every scalar as text, but an editor that checks the file sees numbers and booleans too. */
export const text = z.string().meta({ type: ['string', 'number', 'boolean', 'null'] });

/** A map that refuses unknown keys, suggesting the nearest. */
export function keys<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const [key = ''] = issue.keys;
      return `Unknown key "${key}". ${suggest(key, Object.keys(shape))}`;
    },
  });
}

/** Text that `read` turns into a value, or refuses by returning nothing. */
export function readAs<T>(
  read: (typed: string) => T | undefined,
  cure: (typed: string) => string,
  base = text,
) {
  return base.transform((typed, context) => {
    const value = read(typed.trim());
    if (value !== undefined) return value;
    context.issues.push({ code: 'custom', input: typed, message: `cannot read "${typed}". ${cure(typed)}` });
    return z.NEVER;
  });
}

/** One of some words, in any letter case. */
export function oneOf<const T extends string>(words: readonly T[]) {
  return readAs(
    (typed) => words.find((word) => word.toLowerCase() === typed.toLowerCase()),
    (typed) => suggest(typed, words),
    z.string().meta({ examples: [...words] }),
  );
}

export function oneOrMany<T extends z.ZodType>(item: T) {
  return z.union([item.transform((one) => [one]), z.array(item)]);
}

export const flag = readAs(
  (typed) => (/^(true|yes|on)$/i.test(typed) ? true : /^(false|no|off)$/i.test(typed) ? false : undefined),
  () => 'Write true or false.',
);

export const amount = readAs(
  (typed) => (typed !== '' && Number(typed) >= 0 && Number(typed) < Infinity ? Number(typed) : undefined),
  () => 'Write a number that is not negative, such as 2 or 1e-9.',
);

export const milliseconds = readAs(
  parseMilliseconds,
  () => 'Write a number and its unit, such as 1s or 500ms.',
);

export const kilobytes = readAs(
  (typed) => (parseBytes(typed) ?? 0) / KB || undefined,
  () => 'Write a number and its unit, such as 256MB.',
);

export const bytes = readAs(parseBytes, () => 'Write a number and its unit, such as 64KB or 8MB.');
