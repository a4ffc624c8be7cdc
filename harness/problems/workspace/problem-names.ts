/** The short ways to name a problem, and a contest. */
import { UserError } from '../../util/errors.ts';
import { findProblemId, problemIds, type Workspace } from './workspace.ts';

/** As in `1714-B`, `1714E2` and `abc300_a`. */
const CONTEST_AND_LETTER = /^(?<contest>.+?)(?:[-_]|(?<=\d))(?<letter>[a-z]\d?)$/i;

export function partsOfId(id: string): { contest?: string; letter?: string } {
  return CONTEST_AND_LETTER.exec(id)?.groups ?? {};
}

/** `1714B` for `1714-B`. */
export function compactId(id: string): string {
  const { contest = id, letter = '' } = partsOfId(id);
  return contest + letter;
}

function idsWhose(workspace: Workspace, partOf: (id: string) => string | undefined, typed: string): string[] {
  const wanted = typed.normalize('NFC').toLowerCase();
  return problemIds(workspace).filter((id) => partOf(id)?.toLowerCase() === wanted);
}

/** The problem that has this id, with or without the sign before its letter. */
export function findProblemSpelt(workspace: Workspace, typed: string): string | undefined {
  return findProblemId(workspace, typed) ?? idsWhose(workspace, compactId, compactId(typed))[0];
}

export function problemsWithLetter(workspace: Workspace, typed: string): string[] {
  return idsWhose(workspace, (id) => partsOfId(id).letter, typed);
}

/** The problem that is spelt so, or else the only problem that has this letter. */
export function findProblemMeant(workspace: Workspace, typed: string): string | undefined {
  const spelt = findProblemSpelt(workspace, typed);
  if (spelt !== undefined) return spelt;
  const ids = problemsWithLetter(workspace, typed);
  if (ids.length <= 1) return ids[0];
  throw new UserError(`More than one problem is "${typed}". Name one: ${ids.slice(-8).join(', ')}.`);
}

/** None, if the name is that of a problem. */
export function problemsOfContest(workspace: Workspace, typed: string): string[] {
  if (findProblemSpelt(workspace, typed) !== undefined) return [];
  return idsWhose(workspace, (id) => partsOfId(id).contest, typed);
}

/** For a command that takes one problem. */
export function refuseContest(workspace: Workspace, typed: string): void {
  const ids = problemsOfContest(workspace, typed);
  if (ids.length > 0) {
    throw new UserError(`${typed} is a contest. Name one of its problems: ${ids.join(', ')}.`);
  }
}
