/** Gives slots the names that a statement's prose brings in, keeping the order of both. */
import { memoize } from '../../../util/memoize.ts';
import type { Fact } from '../../statement/facts.ts';
import { isAnyIndex, namesIn, partsOfName } from '../../statement/maths.ts';
import { seenBounds } from '../draft/field.ts';
import type { Slot } from '../draft/slots.ts';
import { constantOf, speaksOf } from '../draft/terms.ts';

/** No more names or slots than this are paired. */
const MOST = 60;

/** What the facts say of one name. */
export interface Profile {
  name: string;
  lows: bigint[];
  highs: bigint[];
  isBounded: boolean;
  isCount: boolean;
  isString: boolean;
  isInStory: boolean;
  run: Fact<'name'>['run'];
}

export function profileOf(name: string, facts: readonly Fact[]): Profile {
  // A bare `a` beside `a_i` is the whole array.
  const isWhole = (term: string): boolean => term.endsWith('}') && !name.endsWith('}');
  const isOwn = (term: string): boolean =>
    namesIn(term)[0] === term && speaksOf(term, name) && !isWhole(term);
  const ownBounds = facts.flatMap((fact): { low?: string | undefined; high?: string | undefined }[] => {
    if (fact.kind === 'span') return fact.names.some(isOwn) && !fact.measure ? [fact] : [];
    if (fact.kind !== 'comparison' || fact.relation !== '<=') return [];
    return isOwn(fact.left) ? [{ high: fact.right }] : isOwn(fact.right) ? [{ low: fact.left }] : [];
  });
  const isExact = (other: string): boolean => other === name;
  const saysString = (fact: Fact): boolean =>
    (fact.kind === 'name' && fact.isString && speaksOf(fact.name, name)) ||
    (fact.kind === 'span' &&
      fact.measure !== undefined &&
      fact.names.some(isExact) &&
      ownBounds.length === 0);
  return {
    name,
    lows: ownBounds.flatMap(({ low }) => constantOf(low) ?? []),
    highs: ownBounds.flatMap(({ high }) => constantOf(high) ?? []),
    isBounded: ownBounds.length > 0,
    isCount: facts.some((fact) => fact.kind === 'count' && namesIn(fact.term).some(isExact)),
    isString: facts.some(saysString),
    run: facts.filter((fact) => fact.kind === 'name').find((fact) => fact.name === name)?.run,
    isInStory: !facts.some(
      (fact) => fact.kind === 'name' && fact.name === name && fact.sentence.section !== 'story',
    ),
  };
}

/** The names in the order in which the input's own sentences bring them in. Those that only the story bounds come last. */
export function profilesIn(facts: readonly Fact[]): Profile[] {
  const rules = facts.filter(({ sentence }) => sentence.section !== 'story');
  const names = [...rules, ...facts].flatMap((fact) => (fact.kind === 'name' ? fact.name : []));
  const mentionsOf = (name: string): readonly Fact[] => (profileOf(name, rules).isBounded ? rules : facts);
  const distinct = [...new Set(names)].slice(0, 2 * MOST);
  /** Whether it is only another way to write an element of an earlier list. */
  const isElement = (name: string, at: number): boolean =>
    name.endsWith('}') &&
    distinct.slice(0, at).some((list) => isAnyIndex(partsOfName(list).index) && speaksOf(list, name));
  const isOfInput = ({ name, isInStory, isBounded, highs }: Profile): boolean =>
    isInStory ? highs.length > 0 : isBounded || !/^§[ij]$/.test(name);
  return distinct
    .filter((name, at) => !isElement(name, at))
    .map((name) => profileOf(name, mentionsOf(name)))
    .filter(isOfInput)
    .slice(0, MOST);
}

/** How well a name suits a slot. It does not at all if the samples break its bounds. */
function affinity(
  slot: Slot,
  { name, lows, highs, isBounded, isCount, isString, isInStory, run }: Profile,
): number {
  const { number } = slot;
  const { index } = partsOfName(name);
  const isMany = slot.isList || slot.loops.length > 0;
  if (number && !isString) {
    const [seen, unit] = [seenBounds(number), 10n ** BigInt(number.places ?? 0)];
    if (lows.some((low) => low * unit > seen.low) || highs.some((high) => high * unit < seen.high)) return 0;
  }
  if (!number && isBounded && !slot.cells.every(({ word }) => /^-?[\d.]+$/.test(word))) return 0;
  if (isString && (slot.isList || number?.role === 'count')) return 0;
  if (slot.isList && isCount) return 0;
  const weights: [applies: boolean, weight: number][] = [
    [true, 2],
    [!number && !isString && index === '', isBounded ? -5 : -2],
    [
      run !== undefined &&
        run.length > 1 &&
        run.length === slot.row.width &&
        run.place === slot.cells[0]?.column,
      2,
    ],
    [isBounded, 4],
    [isCount, number?.role === 'count' ? 4 : 0],
    [isString, number ? 1 : 5],
    [isAnyIndex(index), isMany ? 2 : -4],
    [slot.isList && index === '', -1],
    [/^§[ij]$/.test(name), -5],
    [isInStory, -4],
  ];
  return weights.reduce((sum, [applies, weight]) => sum + (applies ? weight : 0), 0);
}

/** Of equally good ways to pair them, the earliest is taken. */
export function nameSlots(slots: readonly Slot[], profiles: readonly Profile[]): void {
  type Way = { score: number; pairs: [Slot, string][] };
  const best: (key: number) => Way = memoize((key: number): Way => {
    const [slot, profile] = [slots[Math.floor(key / (MOST + 1))], profiles[key % (MOST + 1)]];
    if (!slot || !profile || key > MOST * MOST) return { score: 0, pairs: [] };
    const [gain, rest] = [affinity(slot, profile), best(key + MOST + 2)];
    const paired: Way[] =
      gain > 0 ? [{ score: rest.score + gain, pairs: [[slot, profile.name], ...rest.pairs] }] : [];
    return [...paired, best(key + 1), best(key + MOST + 1)].reduce((a, b) => (b.score > a.score ? b : a));
  });
  for (const [slot, name] of best(0).pairs) slot.name = name;
}
