/** From facts and samples to a draft. The statement says what the input is, and the samples check that reading. */
import type { Format } from '../../model/format.ts';
import { seededRandom } from '../../util/stats/random.ts';
import { whyBarren } from '../generate.ts';
import { parseFormat } from '../parse-format.ts';
import { readInput } from '../read-input.ts';
import type { Fact, Reading } from '../statement/facts.ts';
import { readStatement } from '../statement/read-statement.ts';
import { FormatError } from '../tokens.ts';
import { applyComparison } from './comparisons.ts';
import { Draft } from './draft.ts';
import { findSkeletons, type Skeleton } from './find-skeleton.ts';
import { layoutsOf } from './layout-block.ts';
import { layoutOfProse } from './layout-prose.ts';
import { nameSlots, type Profile, profilesIn } from './naming.ts';
import { printDraft, type Stance } from './print-draft.ts';
import { applyChoice, applyMultiple, applySum, applyTrait, matchCounts } from './rules.ts';
import { findTraits, guessCeilings } from './sample-traits.ts';
import { type Cursor, cursorAt, type Part, type Row, Survey } from './skeleton.ts';
import { flatten, keysOf } from './slots.ts';
import { applyNamedSpans, applyUnnamedSpans, takeAsListed } from './spans.ts';
import { findAlphabets, findStrings } from './strings.ts';

/** A statement can pick a skeleton that costs this much more than the simplest. */
const SLACK = 9;
/** Skeletons are tried until they have read this many words in all, which keeps a guess under a second. */
const MOST_WORDS = 30_000;
const MOST_SKELETONS = 40;
/** What a skeleton gains for each point of its counts, and loses for each sentence that it cannot keep to. */
const WORTH = { count: 4, unread: 4, guess: 2, name: 4, prose: 2, layoutBlock: 100 };
const MOST_COMMANDS = 3;
const FEW_LINES = 10;

interface Candidate extends Skeleton {
  /** By the id of each slot, if the statement has laid them out. */
  names?: ReadonlyMap<string, string>;
}

/** The format of a draft, if it has one that reads every sample and can make an input. */
export function formatOf(draft: Draft, samples: readonly string[], stance?: Stance): Format | undefined {
  try {
    const format = parseFormat(printDraft(draft, stance));
    const readsAll = samples.every((sample) => typeof readInput(format, sample) === 'string');
    return readsAll && !whyBarren(format, seededRandom(1)) ? format : undefined;
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** Lines of one width are still commands if they all start with one of a few words, or with 1, 2 or 3. */
function asCommands(skeleton: Skeleton, samples: readonly Cursor[]): Skeleton[] {
  const parts: Part[] = structuredClone(skeleton.parts);
  const survey = new Survey();
  for (const sample of samples) survey.run(parts, sample);
  const rows = flatten(parts).flatMap(({ part, loops }) => {
    const sightings = survey.sightings.get(part.id) ?? [];
    const keys = keysOf(sightings);
    const isRound = part.kind === 'row' && !part.tail && part.width > 1 && loops.at(-1)?.body.length === 1;
    if (!isRound || keys.length < 2 || keys.length > MOST_COMMANDS || sightings.length < 2 * keys.length) {
      return [];
    }
    const hasLargerValues =
      part.width > 2 && sightings.some(({ words }) => words.some((word) => Number(word) > 3));
    return keys.every((key) => (hasLargerValues ? /^([0-3]$|[^\d-])/ : /^[^\d-]/).test(key)) ? part : [];
  });
  for (const row of rows) row.isCommand = true;
  return rows.length > 0 ? [{ parts, cost: skeleton.cost - 1 }] : [];
}

/** A few lines of one word may each be a thing of its own, though a loop would be simpler. */
function lineByLine([first]: readonly Cursor[]): Skeleton[] {
  const rows = (first?.lines ?? []).map(({ length: width }, id): Row => ({ kind: 'row', id, width }));
  const areFew = rows.length <= FEW_LINES && rows.every(({ width }) => width === 1);
  return areFew ? [{ parts: rows, cost: 4 * rows.length }] : [];
}

/** Applies all that it can, and notes as unread each sentence with a fact that it cannot. Gives the counts' score. */
function apply(draft: Draft, reading: Reading, isLeftOut: (fact: Fact) => boolean): number {
  const facts = reading.facts.filter((fact) => !isLeftOut(fact));
  const [rules, story] = [false, true].map((isInStory) =>
    facts.filter(({ sentence }) => (sentence.section === 'story') === isInStory),
  );
  const failed: Fact[] = [];
  const compare = (some: Fact[] = []): Fact[] =>
    some.filter((fact) => fact.kind === 'comparison' && !applyComparison(draft, fact));
  const spansIn = (some: Fact[] = []) =>
    applyNamedSpans(
      draft,
      some.filter((fact) => fact.kind === 'span'),
      reading,
    );

  findStrings(draft, facts);
  guessCeilings(draft);
  const { matched, score } = matchCounts(draft, facts);
  // The plainer a fact is about whom it means, the sooner it comes, so that the vaguer ones find only the gaps.
  failed.push(
    ...compare(rules),
    ...facts.filter((fact) => fact.kind === 'choice' && !applyChoice(draft, fact)),
  );
  const unnamed = spansIn(rules);
  compare(story);
  const unnamedInStory = spansIn(story).filter(({ names }) => names.length === 0);
  failed.push(...applyUnnamedSpans(draft, unnamed));
  takeAsListed(draft, reading);
  applyUnnamedSpans(draft, unnamedInStory);
  findAlphabets(draft, reading);
  findTraits(draft);
  for (const fact of facts) {
    const hasFailed =
      (fact.kind === 'count' && !matched.has(fact)) ||
      (fact.kind === 'sum' && !applySum(draft, fact)) ||
      (fact.kind === 'multiple' && !applyMultiple(draft, fact)) ||
      (fact.kind === 'trait' && !applyTrait(draft, fact));
    if (hasFailed) failed.push(fact);
  }
  const isNeeded = ({ isAside, sentence }: Fact): boolean => !isAside && sentence.section !== 'story';
  const unmet = [...failed, ...reading.facts.filter(isLeftOut)]
    .filter(isNeeded)
    .map(({ sentence }) => sentence);
  draft.unread = reading.sentences.filter((one) => reading.unread.includes(one) || unmet.includes(one));
  return score;
}

function draftOf(
  { parts, names, cost }: Candidate,
  samples: readonly Cursor[],
  reading: Reading & { profiles: Profile[] },
  isLeftOut: (fact: Fact) => boolean = () => false,
): { draft: Draft; score: number } | undefined {
  const draft = Draft.of(parts, samples);
  if (!draft) return undefined;
  if (names) for (const slot of draft.slots) slot.name = names.get(slot.id);
  else nameSlots(draft.slots, reading.profiles);
  const counts = apply(draft, reading, isLeftOut);
  const named = reading.profiles.filter(
    ({ name, isBounded, isInStory }) =>
      isBounded && !isInStory && draft.slots.some((slot) => slot.name === name),
  );
  const guesses = reading.facts.length > 0 ? draft.fields.filter(({ isSure }) => !isSure.high).length : 0;
  return {
    draft,
    score:
      WORTH.count * counts +
      WORTH.name * named.length -
      WORTH.unread * draft.unread.length -
      WORTH.guess * guesses -
      cost,
  };
}

/** If all the facts together leave no format, the more intricate kinds are left out. */
const RETREATS: ((fact: Fact) => boolean)[] = [
  () => false,
  (fact) => fact.sentence.section === 'story',
  (fact) =>
    fact.kind !== 'span' &&
    fact.kind !== 'count' &&
    !(fact.kind === 'comparison' && !(fact.left.includes('§') && fact.right.includes('§'))),
  () => true,
];

/** The draft that keeps to most of a statement, and is otherwise the simplest, among those that read every sample. */
export function resolve(samples: readonly string[], statement = ''): Draft | undefined {
  if (samples.every((sample) => sample.trim() === '')) return undefined;
  const read = readStatement(statement);
  const reading = { ...read, profiles: profilesIn(read.facts) };
  const cursors = samples.map(cursorAt);
  const words = cursors.reduce((sum, { lines }) => sum + lines.flat().length, 0);
  const laidOut = layoutsOf(reading.blocks)
    .map((layout) => ({ ...layout, cost: -WORTH.layoutBlock }))
    .filter(({ parts }) => Draft.of(parts, cursors));
  // Prose is less exact than a block, so its layout only stands beside the simplest ones.
  const inProse = layoutOfProse(reading, reading.profiles);
  const isInProse = inProse.length > 0 && Draft.of(inProse, cursors) !== undefined;
  const isLaidOut = laidOut.length > 0 || isInProse;
  const found = findSkeletons(cursors, read.facts.length > 0 && !isLaidOut ? SLACK : 0, isLaidOut)
    .slice(0, Math.min(MOST_SKELETONS, Math.ceil(MOST_WORDS / words)))
    .flatMap((skeleton) => [skeleton, ...asCommands(skeleton, cursors)]);
  const prose = isInProse ? [{ parts: inProse, cost: (found[0]?.cost ?? 0) - WORTH.prose }] : [];
  const ranked = [...laidOut, ...prose, ...found, ...lineByLine(cursors)]
    .flatMap((candidate) => {
      const score = draftOf(candidate, cursors, reading)?.score;
      return score === undefined ? [] : { candidate, score };
    })
    .sort((a, b) => b.score - a.score);
  for (const { candidate } of ranked.slice(0, 3)) {
    for (const isLeftOut of RETREATS) {
      const draft = draftOf(candidate, cursors, reading, isLeftOut)?.draft;
      if (draft && formatOf(draft, samples)) return draft;
    }
  }
  return undefined;
}
