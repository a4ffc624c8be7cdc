import { UserError } from '../../util/errors.ts';
import { suggest } from '../../util/suggest.ts';
import { atcoder } from './atcoder.ts';
import { baekjoon } from './baekjoon.ts';
import { codeforces } from './codeforces.ts';
import { type Judge, type JudgeRecord, languagesOf } from './judge.ts';
import { kattis } from './kattis.ts';

export const DEFAULT_JUDGE = baekjoon;
export const JUDGES: readonly JudgeRecord[] = [baekjoon, codeforces, atcoder, kattis];

export function judgeAt({ hostname }: URL): JudgeRecord | undefined {
  return JUDGES.find(({ hosts }) => hosts.test(hostname));
}

/** The judges as they are with no judge.yaml. */
export const STOCK_JUDGES: readonly Judge[] = JUDGES.map((record) => ({
  ...record,
  languages: languagesOf(record),
  ownLanguages: languagesOf(record),
}));

export function judgeNamed(judges: readonly Judge[], typed = DEFAULT_JUDGE.id): Judge {
  const judge = judges.find(({ id }) => id === typed.toLowerCase());
  if (judge) return judge;
  throw new UserError(
    `There is no judge "${typed}". ${suggest(
      typed,
      judges.map(({ id }) => id),
    )}`,
  );
}
