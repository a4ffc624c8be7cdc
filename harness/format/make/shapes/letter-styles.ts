import { clamp, origin } from '../../language/bounds.ts';
import { along, anything, oddOne, placeOf, throughout, totalOf, winding } from './patterns.ts';
import type { Kit, Pattern, Styles } from './style.ts';

type LetterStyles = Styles<(kit: Kit) => Pattern>;

/** One letter takes a share of the places, from a fair one up, and the rest fill the others: all, or if `isFew` perhaps a few. */
export function blend(isFew: boolean): (kit: Kit) => Pattern {
  return ({ random }) => {
    let pick: (() => bigint) | undefined;
    const choose = (count: number): (() => bigint) => {
      const [common = 0n, ...rest] = random.shuffled(
        Array.from({ length: count }, (_, index) => BigInt(index)),
      );
      const others = isFew ? rest.slice(0, random.pick([1, 2, rest.length])) : rest;
      const share = random.pick([1 / (others.length + 1), 0.6, 0.7, 0.8, 0.9, ...(isFew ? [0.75, 1] : [])]);
      return () => (others.length === 0 || random.float() < share ? common : random.pick(others));
    };
    return (bounds) => clamp(bounds.low + (pick ??= choose(Number(bounds.high - bounds.low) + 1))(), bounds);
  };
}

/** The shortest that collides with its opposite under every odd base. It reads the same backwards. */
const THUE_MORSE_BLOCK = 1024;

/** 1 if a number has an odd count of bits that are set. */
function parityOf(number: number): number {
  let parity = 0;
  for (let rest = number; rest > 0; rest &= rest - 1) parity ^= 1;
  return parity;
}

/** Where a place of a stretch lies in its block. Blocks fill the stretch from both ends, and may leave out its middle. */
function placeInBlock(index: number, length: number): number | undefined {
  const endLength = THUE_MORSE_BLOCK * Math.floor(length / 2 / THUE_MORSE_BLOCK);
  if (index < Math.max(endLength, THUE_MORSE_BLOCK)) return index % THUE_MORSE_BLOCK;
  return index >= length - endLength ? (index - length + endLength) % THUE_MORSE_BLOCK : undefined;
}

/**
 * A Thue-Morse block and its opposite have one polynomial hash modulo 2^64. The first half of a string has blocks where
 * the second has their opposites, and the next string has them the other way round. So a string collides with the next
 * and with its own reverse, its halves collide, and so do its two ends.
 */
function thueMorse({ stringsBefore }: Kit): Pattern {
  let strings = stringsBefore;
  return (bounds, { index, count }) => {
    if (index === 0) strings++;
    const length = count < 2 * THUE_MORSE_BLOCK ? count : Math.floor(count / 2);
    const isLatter = index >= length;
    const inHalf = isLatter ? index - (count - length) : index;
    const place = inHalf < 0 ? undefined : placeInBlock(inHalf, length);
    const letter = place === undefined ? 0 : (parityOf(place) + strings + 1 + Number(isLatter)) % 2;
    return clamp(bounds.low + BigInt(letter), bounds);
  };
}

/** For the alternatives of a line. */
export const CHOICE_STYLES: LetterStyles = {
  random: { words: 'random', make: anything },
  uneven: { words: 'random, with one kind more common', odds: 1, make: blend(false) },
  blocks: { words: 'one kind after another', make: along((share) => share) },
  blocksReversed: { words: 'one kind after another, from the last', make: along((share) => 1 - share) },
  periodic: {
    words: 'each kind in turn',
    make:
      () =>
      ({ low, high }, { index, row }) =>
        low + (BigInt(index + row) % (high - low + 1n)),
  },
  first: { words: 'all of the first kind', make: throughout(origin) },
  last: { words: 'all of the last kind', make: throughout(({ high }) => high) },
};

/** For a string, or a row of a grid. */
export const LETTER_STYLES: LetterStyles = {
  ...CHOICE_STYLES,
  uneven: { words: 'random, with one kind more common', make: blend(false) },
  few: { words: 'of a few kinds', odds: 1, make: blend(true) },
  // Two strings meet only if they have their letters in common.
  firstTwo: {
    words: 'of the first two kinds',
    odds: 0.5,
    make:
      ({ random }) =>
      (bounds) =>
        clamp(bounds.low + BigInt(random.int(0, 1)), bounds),
    fits: ({ isRow }) => !isRow,
  },
  mostlyFirst: { words: 'nearly all of the first kind', make: throughout(origin, 0.8) },
  mostlyLast: { words: 'nearly all of the last kind', make: throughout(({ high }) => high, 0.8) },
  twoInTurn: {
    words: 'two kinds in turn',
    odds: 0.02,
    make:
      () =>
      (bounds, { index, row }) =>
        clamp(bounds.low + BigInt((index + row) % 2), bounds),
  },
  thueMorse: {
    words: 'two kinds in the Thue-Morse order, which defeats a hash modulo 2^64',
    fits: ({ isRow }) => !isRow,
    make: thueMorse,
  },
  oddFirst: { words: 'alike but for the first', odds: 0.02, make: oddOne((spot) => placeOf(spot) === 0) },
  oddLast: {
    words: 'alike but for the last',
    odds: 0.02,
    make: oddOne((spot) => placeOf(spot) === totalOf(spot) - 1),
  },
  winding: {
    words: 'winding, between walls all of the first kind',
    fits: ({ isRow }) => isRow,
    make: winding(true),
  },
  windingInverse: {
    words: 'winding, between walls all of the second kind',
    fits: ({ isRow }) => isRow,
    make: winding(false),
  },
};
