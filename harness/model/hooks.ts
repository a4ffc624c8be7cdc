import type { Picture } from './picture.ts';
import type { Random } from './random.ts';

/** What `cases/ID/problem.ts` may export, one by one or as its default export. Each hook may be async. */
export interface Hooks {
  /** What the format cannot say. `true` accepts an input, and `false` or a reason rejects it. */
  valid?: (input: string) => Awaitable<boolean | string>;
  /** A shaped input of about this size. It must take all its chance from `random`, so that a seed repeats. */
  generate?: (context: { random: Random; size: number }) => Awaitable<string>;
  /** Decides an output where many are right. `true` is AC, and `false` or a reason is WA. */
  check?: (run: {
    input: string;
    expected: string | undefined;
    actual: string;
  }) => Awaitable<boolean | string>;
  /** One picture of an input, or several. `routes` is the K of `judge show --routes K`, and otherwise 0. */
  draw?: (input: string, options: { routes: number }) => Awaitable<Picture | Picture[] | undefined>;
}

type Awaitable<T> = T | Promise<T>;
