/** The skeletons that are worth holding against a statement. */
import type { Reading } from '../text/claims.ts';
import { findSkeletons, type Skeleton } from './find-skeleton.ts';
import { layoutsOf } from './layout-block.ts';
import { layoutOfProse } from './layout-prose.ts';
import type { Profile } from './naming.ts';
import { type Cursor, type Part, type Row, Survey } from './skeleton.ts';
import { flatten, keysOf, sketchOf } from './slots.ts';

/** A statement or a solution can pick a skeleton that costs this much more than the simplest. */
const SLACK = 9;
/** How much less a layout that the statement gives costs than the simplest. Prose is less exact than a block. */
const DISCOUNT = { prose: 2, block: 100 };
/** Skeletons are tried until they have read this many words in all, which keeps a guess under a second. */
const MOST_WORDS = 30_000;
const MOST_SKELETONS = 40;
const MOST_COMMANDS = 3;
const FEW_LINES = 10;

export interface Candidate extends Skeleton {
  /** By the id of each slot, if the statement has laid them out. */
  names?: ReadonlyMap<string, string>;
}

/** Whether the first value of a line may say what kind of line it is. A name, or one that is compared with another value, does not. */
function isKey(name: string, keys: readonly string[], claims: Reading['claims']): boolean {
  const isCompared = claims.some(
    (claim) => claim.kind === 'comparison' && claim.left === name && claim.right.includes('§'),
  );
  return !isCompared && keys.every(({ length }) => length === 1);
}

/** Lines of one width are still commands if the statement gives their forms, or they all start with one of a few words, or with 1, 2 or 3. */
function asCommands(
  skeleton: Skeleton,
  samples: readonly Cursor[],
  { claims, hasQueries }: Reading,
): Skeleton[] {
  const stated = claims.flatMap((claim) => (claim.kind === 'command' ? claim.key : []));
  const parts: Part[] = structuredClone(skeleton.parts);
  const survey = new Survey();
  for (const sample of samples) survey.run(parts, sample);
  // Queries come last, and edges before them may begin with 1 and 2 as well.
  const rows = flatten(parts)
    .slice(-1)
    .flatMap(({ part, loops }) => {
      const sightings = survey.sightings.get(part.id) ?? [];
      const keys = keysOf(sightings);
      const isRound = part.kind === 'row' && !part.tail && part.width > 1 && loops.at(-1)?.body.length === 1;
      if (isRound && keys.length > 0 && keys.every((key) => stated.includes(key))) return part;
      if (!isRound || keys.length < 2 || keys.length > MOST_COMMANDS || sightings.length < 2 * keys.length) {
        return [];
      }
      const first = claims.find((claim) => claim.kind === 'name' && claim.run?.length === part.width);
      if (first?.kind === 'name' && !isKey(first.name, keys, claims)) return [];
      const hasLargerValues =
        (hasQueries || claims.length === 0) &&
        part.width > 2 &&
        sightings.some(({ words }) => words.some((word) => Number(word) > 3));
      return keys.every((key) => (hasLargerValues ? /^([0-3]$|[^\d-])/ : /^[^\d-]/).test(key)) ? part : [];
    });
  for (const row of rows) row.isCommand = true;
  return rows.length > 0 ? [{ parts, cost: skeleton.cost - 1 }] : [];
}

/** Lines of one width are rows, unless `asCommands` finds a reason to take them for commands. */
function hasIdleCommands({ parts }: Skeleton, samples: readonly Cursor[]): boolean {
  const rows = flatten(parts).filter(({ part }) => part.kind === 'row' && part.isCommand);
  const sightings = rows.length > 0 ? sketchOf(parts, samples)?.survey.sightings : undefined;
  return rows.some(
    ({ part }) => new Set(sightings?.get(part.id)?.map(({ words }) => words.length)).size === 1,
  );
}

/** A few lines of one word may each be a thing of its own, though a loop would be simpler. */
function lineByLine([first]: readonly Cursor[]): Skeleton[] {
  const rows = (first?.lines ?? []).map(({ length: width }, id): Row => ({ kind: 'row', id, width }));
  const areFew = rows.length <= FEW_LINES && rows.every(({ width }) => width === 1);
  return areFew ? [{ parts: rows, cost: 4 * rows.length }] : [];
}

/** As in "8 lines follow". Two lines are seldom a loop. */
function fixedLinesIn({ claims }: Reading): number[] {
  const counts = claims.flatMap((claim) =>
    claim.kind === 'count' && claim.of === 'lines' && claim.sentence.section !== 'story'
      ? Number(claim.term)
      : [],
  );
  return [...new Set(counts)].filter((count) => count > 2);
}

export function candidatesFor(
  samples: readonly Cursor[],
  reading: Reading,
  profiles: readonly Profile[],
): Candidate[] {
  const stated = [
    ...layoutsOf(reading.blocks).map((layout) => ({ ...layout, discount: DISCOUNT.block })),
    { parts: layoutOfProse(reading, profiles), discount: DISCOUNT.prose },
  ].filter(({ parts }) => sketchOf(parts, samples));
  const needsChoice = stated.length === 0;
  const words = samples.reduce((sum, { lines }) => sum + lines.flat().length, 0);
  const most = Math.min(MOST_SKELETONS, Math.ceil(MOST_WORDS / words));
  const guidance = {
    isHurried: stated.length > 0,
    statedLines: fixedLinesIn(reading),
    hasTests: reading.hasTests,
  };
  const found = findSkeletons(samples, needsChoice ? SLACK : 0, guidance)
    .filter((skeleton) => !hasIdleCommands(skeleton, samples))
    .slice(0, most);
  const leastCost = found[0]?.cost ?? 0;
  return [
    ...stated.map((layout) => ({ ...layout, cost: leastCost - layout.discount })),
    ...found.flatMap((skeleton) => [skeleton, ...asCommands(skeleton, samples, reading)]),
    ...lineByLine(samples),
  ];
}
