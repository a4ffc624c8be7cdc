import fs from 'node:fs';
import path from 'node:path';
import { generate, largestSize, type Sizing } from '../format/generate.ts';
import { enterHelper, helperFault, runHelper } from '../judge/helper.ts';
import type { Referee } from '../judge/referee.ts';
import { type Objection, validate, validateMade } from '../judge/validate.ts';
import { UserError } from '../model/errors.ts';
import type { Helper } from '../model/problem.ts';
import type { Random } from '../model/random.ts';
import { succeeded } from '../process/protocol.ts';
import { seededRandom } from '../stats/random.ts';
import { cleanText } from '../workspace/text.ts';

/** Input number 20·k³ is of full size: early enough to matter, and ever more rarely, as each costs real processes. */
const FULL_SIZE_SPACING = 20;
const FULL_SIZE_TRIES = 20;
const TINY = 8;
const SIZE_WITHOUT_FORMAT = 100;

export interface Generated {
  text: string;
  origin: string;
  objection: Objection;
  /** Whether it is there to test time and memory, and so must run in real processes. */
  isFullSize: boolean;
}

type Maker = 'format' | 'hook' | Helper;

/** Most inputs stay tiny, since that is where bugs are cheapest to find. */
function sizeAt(index: number, random: Random): number {
  const roll = random.float();
  const most = Math.min(2 + Math.floor(Math.sqrt(index) * 1.5), roll < 0.95 ? TINY : roll < 0.999 ? 20 : 100);
  return random.int(Math.ceil(most / 2), most);
}

/** The inputs of a stress run. Each depends on the seed and its own number alone, so any number of jobs agree. */
export class Inputs {
  readonly #referee: Referee;
  readonly #seed: number;
  readonly #largest: number;
  /** Programs that print one input each, and the makers that then take turns. */
  readonly #once: readonly Helper[];
  readonly #turns: readonly Maker[];

  static async of(referee: Referee, seed: number, maxSize = Infinity): Promise<Inputs> {
    const { id, format, generators, validators, checker, interactor } = referee.problem;
    await referee.hooks.warnOfStrangers();
    const turns: Maker[] = [
      ...(format ? (['format', 'format', 'format'] as const) : []),
      ...((await referee.hooks.has('generate')) ? (['hook'] as const) : []),
      ...generators.filter(({ once }) => !once),
    ];
    if (turns.length === 0 && generators.length === 0) {
      throw new UserError(
        `Problem ${id} has no way to make inputs. Describe them under "format:" in its case file.`,
      );
    }
    // Built now and side by side, so that compiling takes nothing from the time for the search.
    await Promise.all(
      [...generators, ...validators, checker ?? [], interactor ?? []]
        .flat()
        .map((helper) => enterHelper(referee, helper)),
    );
    return new Inputs(
      referee,
      seed,
      Math.min(maxSize, format ? largestSize(format) : SIZE_WITHOUT_FORMAT),
      turns,
    );
  }

  private constructor(referee: Referee, seed: number, largest: number, turns: readonly Maker[]) {
    this.#referee = referee;
    this.#seed = seed;
    this.#largest = largest;
    this.#once = referee.problem.generators.filter(({ once }) => once);
    this.#turns = turns;
  }

  /** How many there are. */
  get count(): number {
    return this.#turns.length > 0 ? Infinity : this.#once.length;
  }

  /** Whether making one costs a process. */
  get areCostly(): boolean {
    const { generators, validators } = this.#referee.problem;
    return generators.length + validators.length > 0;
  }

  async range(from: number, to: number): Promise<Generated[]> {
    const indexes = Array.from({ length: Math.min(to, this.count) - from }, (_, offset) => from + offset);
    const inputs = await this.#make(indexes, 0);
    for (const [at, index] of indexes.entries()) {
      for (
        let attempt = 1;
        attempt < FULL_SIZE_TRIES && inputs[at]?.isFullSize && inputs[at].objection !== undefined;
        attempt++
      ) {
        inputs.splice(at, 1, ...(await this.#make([index], attempt)));
      }
    }
    return inputs;
  }

  /** The valid ones among some tiny inputs that the format alone makes. */
  async tiny(from: number, to: number): Promise<string[]> {
    const { format, validators } = this.#referee.problem;
    if (!format || validators.length > 0) return [];
    const sizing: Sizing = { size: Math.min(TINY, this.#largest), mode: 'varied' };
    const texts = Array.from({ length: to - from }, (_, offset) =>
      generate(format, seededRandom(this.#seed, -from - offset), sizing),
    ).filter((text) => typeof text === 'string');
    const objections = await validateMade(this.#referee, texts);
    return texts.filter((_, index) => objections[index] === undefined);
  }

  async #make(indexes: readonly number[], attempt: number): Promise<Generated[]> {
    const plans = indexes.map((index) => this.#plan(index, attempt));
    const { hooks, problem } = this.#referee;
    const calls = plans
      .filter(({ maker }) => maker === 'hook')
      .map(({ stream, sizing }) => [this.#seed, stream, sizing.size]);
    const shaped = await hooks.call('generate', calls);

    const inputs: Generated[] = [];
    const [fromFormat, fromOthers]: [Generated[], Generated[]] = [[], []];
    for (const { maker, random, sizing, origin, isFullSize } of plans) {
      const made =
        maker === 'hook'
          ? shaped.shift()
          : maker === 'format'
            ? problem.format && generate(problem.format, random, sizing)
            : await this.#run(maker, random);
      const input: Generated = { text: '', origin, objection: undefined, isFullSize };
      inputs.push(input);
      if (made instanceof Error && maker === 'format') input.objection = made.message;
      else if (typeof made !== 'string') throw hooks.fault('it must return a string.', 'generate');
      else
        (maker === 'format' ? fromFormat : fromOthers).push(
          Object.assign(input, { text: maker === 'format' ? made : cleanText(made) }),
        );
    }
    for (const [group, check] of [
      [fromFormat, validateMade],
      [fromOthers, validate],
    ] as const) {
      const objections = await check(
        this.#referee,
        group.map(({ text }) => text),
      );
      for (const [at, input] of group.entries()) input.objection = objections[at];
    }
    return inputs;
  }

  #plan(index: number, attempt: number) {
    const stream = index + attempt * 2 ** 26;
    const random = seededRandom(this.#seed, stream);
    const maker = this.#once[index] ?? this.#turns[index % this.#turns.length] ?? 'format';
    const step = Math.round(Math.cbrt(index / FULL_SIZE_SPACING));
    const isFullSize = typeof maker === 'string' && index > 0 && index === FULL_SIZE_SPACING * step ** 3;
    const sizing: Sizing = isFullSize
      ? { size: this.#largest, mode: step % 3 === 0 ? 'varied' : 'full' }
      : { size: Math.min(this.#largest, sizeAt(index, random)), mode: 'varied' };
    const source = typeof maker === 'string' ? '' : ` of ${path.basename(maker.path)}`;
    // A full-size input comes from the hook too, every other time.
    const turn = isFullSize && step % 2 === 0 && this.#turns.includes('hook') ? 'hook' : maker;
    return { maker: turn, stream, random, sizing, isFullSize, origin: `input ${index + 1}${source}` };
  }

  #run(generator: Helper, random: Random): Promise<string> {
    return runHelper(
      this.#referee,
      generator,
      { args: generator.once ? [] : [String(random.int(1, 2 ** 31 - 1))] },
      (run) => {
        if (!succeeded(run.facts)) throw helperFault(generator, run);
        return fs.readFileSync(run.request.stdout, 'utf8');
      },
    );
  }
}
