/** Small inputs, in one stream: half are drawn afresh, and half are edits of the samples and of the corpus. */
import { withMaxSize } from '../../format/language/narrow.ts';
import type { Format } from '../../model/format.ts';
import type { Random } from '../../model/random.ts';
import { seededRandom } from '../../util/stats/random.ts';
import { Corpus } from '../corpus.ts';
import type { Oracle } from '../evaluation.ts';
import { ValidDraws } from '../feedback/valid-draws.ts';
import { inlineText, type Input, madeInput } from '../input.ts';
import type { Order } from '../making/format-maker.ts';
import { type Makers, STREAMS } from '../making/makers.ts';
import { ACTIVITIES, TURN } from '../policy.ts';
import type { Feedback, Source } from '../source.ts';
import { madeAhead } from './made-ahead.ts';

const SIZES = { tiny: 8, small: 20, middling: 100 };
const EARLY_INPUTS = 500;
const AGEING_INPUTS = 2000;
const MOST_AGE = 4;
/** A longer input takes long to edit, and shows nothing that a shorter one would not. */
const MOST_EDITED_LENGTH = 600;
const MOST_SAMPLES = 4;
/** This part of the inputs keeps its values near 0, by up to this many bits, where a brute force can follow. */
const NEAR_ZERO = { part: 0.3, bits: 24 };
/** The first inputs all do, and none is an edit, so that a brute force meets large values only once it has answered some small ones. */
const FIRST_INPUTS = 128;
/** One input in this many is always drawn afresh. */
const FRESH_TURN = 8;

/** 0 at first, and one more each time that the inputs double. By then the smallest are used up, so sizes rise with it. */
function ageOf(number: number): number {
  return Math.min(MOST_AGE, Math.floor(Math.log2(1 + number / AGEING_INPUTS)));
}

const longestFirst = (a = '', b = ''): number => b.length - a.length;

/** Most inputs stay tiny, since that is where bugs are cheapest to find. Once many have found none, more are middling. */
export function smallSizeAt(number: number, random: Random): number {
  const roll = random.float() / (number < EARLY_INPUTS ? 1 : 6);
  const band = roll < 0.002 ? SIZES.middling : roll < 0.05 ? SIZES.small : SIZES.tiny + ageOf(number);
  const most = Math.min(band, 3 + Math.floor(1.5 * Math.sqrt(number)));
  return random.int(Math.ceil(most / 2), most);
}

function reachAt(number: number, random: Random): bigint | undefined {
  if (number < FIRST_INPUTS) return 2n ** BigInt(2 + (number >> 3));
  return random.float() < NEAR_ZERO.part ? 2n ** BigInt(random.int(2, NEAR_ZERO.bits)) : undefined;
}

/**
 * An input is edited only from those that were surely judged before it was made, however large the batches were. So the
 * stream is the same on every machine. `mostAtOnce` keeps the batches small enough for that, with three under way.
 */
const judgedBefore = (number: number): number =>
  Math.max(0, 0.75 * number - 32, number - 3 * TURN.mostInputs);
const mostAtOnce = (made: number): number => Math.max(16, Math.floor(made / 12));

export interface RandomOptions {
  /** In place of the makers' own. */
  format?: Format | undefined;
  samples: readonly string[];
  /** An input that is not worth running is left out. */
  isWorthRunning: (input: Input) => boolean;
}

/** The source, and the feedback that keeps each of its inputs which gets a new kind of answer. */
export function randomInputs(
  makers: Makers,
  oracle: Oracle,
  { format: ownFormat, samples, isWorthRunning }: RandomOptions,
): { source: Source; feedback: Feedback } {
  const { seed, maxSize = Infinity } = makers.options;
  const corpus = new Corpus();
  const validDraws = new ValidDraws();
  // A WeakMap of so many inputs would keep the garbage collector busy.
  const origins = new Map<Input, { number: number; order: Order }>();
  const short = samples.filter(({ length }) => length <= MOST_EDITED_LENGTH).slice(0, MOST_SAMPLES);
  for (const [index, sample] of short.entries()) corpus.offer(`sample ${index}`, sample, -1);

  function orderAt(number: number, format: Format, capped: Format): Order {
    const stream = STREAMS.random + number;
    const random = seededRandom(seed, STREAMS.plans + stream);
    const pick = (): string | undefined => corpus.pick(random, judgedBefore(number));
    const isEdit = number >= FIRST_INPUTS && number % 2 === 1;
    const [parent] = Array.from({ length: isEdit ? 1 + ageOf(number) : 0 }, pick).sort(longestFirst);
    if (parent !== undefined) {
      return { formatText: capped.text, seed, stream, parent, donor: pick() ?? parent };
    }
    const mayFork = number >= FIRST_INPUTS && number % FRESH_TURN !== 0;
    const fork = mayFork && validDraws.forkFor(stream, random, judgedBefore(number));
    if (fork) return fork;
    const size = Math.min(makers.largest, smallSizeAt(number, random));
    const reach = reachAt(number, random);
    return makers.orderOf(format, stream, { size, mode: 'varied', reach });
  }

  const source: Source = {
    activity: ACTIVITIES.random,
    async *batches(turn) {
      const format = ownFormat ?? makers.format;
      if (!format || !makers.hasSmallInputs) return;
      // An edit that raised a count to its bound would take seconds.
      const capped = withMaxSize(format, Math.min(maxSize, SIZES.middling));
      const make = async (range: number[]): Promise<Input[]> => {
        const orders = range.map((number) => orderAt(number, format, capped));
        const { texts } = await makers.threads.small.ask({ orders }, turn.budget.timeUp);
        return range.flatMap((number, at) => {
          const [text, order] = [texts[at], orders[at]];
          if (text === undefined || !order) return [];
          const origin = `${'parent' in order ? 'edited input' : 'input'} ${number + 1}`;
          const input = madeInput(text, origin);
          if (!isWorthRunning(input)) return [];
          origins.set(input, { number, order });
          return input;
        });
      };
      yield* madeAhead(turn, oracle, make, mostAtOnce);
    },
  };

  const feedback: Feedback = ({ input, evaluation }) => {
    const [origin, text = ''] = [origins.get(input), inlineText(input.data)];
    origins.delete(input);
    if (!origin || text.length > MOST_EDITED_LENGTH) return;
    validDraws.note(origin.order, origin.number, text, evaluation.kind !== 'invalid');
    if (evaluation.kind !== 'passed' || evaluation.answer === 'unaffordable') return;
    corpus.offer(evaluation.answerKind ?? '', text, origin.number);
  };
  return { source, feedback };
}
