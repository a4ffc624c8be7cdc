import { crc32 } from 'node:zlib';
import { generate } from '../../format/make/generate.ts';
import type { Format } from '../../model/format.ts';
import { seededRandom } from '../../util/stats/random.ts';

/** A test is remembered as one bit, which its hash picks. After a million tests, that loses one new test in 67. */
const SEEN_BITS = 2 ** 26;
/** Numbers with this many bits may be as large as their bounds, which one test in `FREE_TURN` then leaves them to be. */
export const ALL_BITS = 32;
const FREE_TURN = 4;

export interface TestOrder {
  /** The format of one test. */
  formatText: string;
  seed: number;
  stream: number;
  /** How many to draw, how large a count may be, and how many bits any other number may have. */
  draws: number;
  size: number;
  bits: number;
  constants?: readonly bigint[] | undefined;
}

/** Draws tiny tests, and gives none twice. */
export class NewTests {
  readonly #format: Format;
  readonly #seen = new Uint8Array(SEEN_BITS / 8);

  constructor(format: Format) {
    this.#format = format;
  }

  #isNew(test: string): boolean {
    const hash = crc32(test) % SEEN_BITS;
    const [place, bit] = [hash >> 3, 1 << (hash & 7)];
    const byte = this.#seen[place] ?? 0;
    this.#seen[place] = byte | bit;
    return (byte & bit) === 0;
  }

  draw({ seed, stream, draws, size, bits, constants }: TestOrder): string[] {
    const random = seededRandom(seed, stream);
    const tests: string[] = [];
    for (let drawn = 0; drawn < draws; drawn++) {
      const isFree = bits >= ALL_BITS && drawn % FREE_TURN === 0;
      // The lesser of two draws, since values that are near each other meet more often.
      const reach = isFree ? undefined : BigInt(2 ** Math.min(random.int(1, bits), random.int(1, bits)));
      const test = generate(this.#format, random, { size, mode: 'varied', reach, constants });
      if (typeof test === 'string' && this.#isNew(test)) tests.push(test);
    }
    return tests;
  }
}
