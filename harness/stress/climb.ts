import { setImmediate as nextTurn } from 'node:timers/promises';
import { bytesOf } from '../compare/bytes.ts';
import { costEdit } from '../format/cost-edits.ts';
import { applyEdit } from '../format/edit.ts';
import { stirred, themesOf } from '../format/shapes/recipes.ts';
import type { Recipe } from '../format/shapes/style.ts';
import { shapeOf } from '../format/shrink.ts';
import { shapedPlan } from '../inputs/extreme-inputs.ts';
import type { Inputs } from '../inputs/inputs.ts';
import type { Made } from '../inputs/makers.ts';
import { STREAMS } from '../inputs/plan.ts';
import type { Trial } from '../inputs/trial.ts';
import type { Format } from '../model/format.ts';
import type { Random } from '../model/random.ts';
import { withDeadline } from '../util/deadline.ts';
import { textOf } from '../util/text.ts';
import { MB, plural } from '../util/units.ts';
import type { Meter } from './work-meter.ts';

/** Recipes are compared at this size where work can be counted, and the best few are then made at full size. */
const SMALL = { size: 1500, scaledUp: 3 };
const RECIPES_SHARE = 0.45;
/** A longer input would take seconds for each edit. */
const MOST_EDITED_LENGTH = 3 * MB;
/** How much more an input must cost to be kept. A clock varies by a few percent. */
const GAIN = { counted: 1.002, timed: 1.04 };
const EDITS_NAMED = 3;

export interface ClimbTools {
  inputs: Inputs;
  format: Format;
  random: Random;
  /** Counts work, where the language allows. */
  meter: Meter | undefined;
  /** Judges an input in a real process, and gives its cost by the clock. After a failure it aborts the climb. */
  time(trial: Trial, signal: AbortSignal): Promise<number | undefined>;
  validate(text: string): Promise<boolean>;
}

/**
 * Hill climbing towards a costly input, as in PerfFuzz (Lemieux et al., 2018). As in Singularity (Wei et al., 2018), it
 * first looks for a pattern, which is a recipe and can be found at a small size. Then it edits the recorded input.
 */
export class Climb {
  readonly #tools: ClimbTools;
  #best: Trial;
  #bestCost = 0;
  #made = 0;

  constructor(tools: ClimbTools, start: Trial) {
    this.#tools = tools;
    this.#best = start;
  }

  async run(ms: number, stop: AbortSignal): Promise<Trial> {
    const end = performance.now() + ms;
    await withDeadline(RECIPES_SHARE * ms, stop, async (signal) => {
      this.#bestCost = (await this.#tools.time(this.#best, stop)) ?? 0;
      await (this.#tools.meter ? this.#scaleUpRecipes(signal, stop) : this.#stirRecipes(signal));
    });
    await withDeadline(end - performance.now(), stop, async (signal) => {
      await this.#edit(signal);
      await this.#stirRecipes(signal);
    });
    return this.#best;
  }

  async #shaped(recipe: Recipe, size: number, signal: AbortSignal): Promise<Made | undefined> {
    const { inputs, format } = this.#tools;
    const options = { ...inputs.options, largest: Math.min(size, inputs.options.largest) };
    const plan = shapedPlan(format, recipe, options, {
      stream: STREAMS.climbed + this.#made++,
      origin: 'the climb',
    });
    const [made] = await inputs.makers.make([plan], () => !signal.aborted);
    return made?.invalidReason === undefined ? made : undefined;
  }

  /** Keeps a trial if two runs in a row show it to cost more. */
  async #keepIfSlower(trial: Trial | undefined, signal: AbortSignal): Promise<boolean> {
    let least = Infinity;
    for (let runs = 0; runs < 2; runs++) {
      least = Math.min(least, (trial && (await this.#tools.time(trial, signal))) ?? 0);
      if (!trial || least <= GAIN.timed * this.#bestCost) return false;
    }
    [this.#best, this.#bestCost] = [trial ?? this.#best, least];
    return true;
  }

  async #stirRecipes(signal: AbortSignal): Promise<void> {
    const { format, random } = this.#tools;
    while (!signal.aborted) {
      const recipe = stirred(format, this.#best.recipe ?? random.pick(themesOf(format)), random);
      await this.#keepIfSlower(await this.#shaped(recipe, Infinity, signal), signal);
    }
  }

  async #scaleUpRecipes(signal: AbortSignal, stop: AbortSignal): Promise<void> {
    const { format, random, meter } = this.#tools;
    const themes = themesOf(format);
    const tried = new Set<string>();
    const ranked: { recipe: Recipe; work: number }[] = [];
    // Recipes are few for some formats, so a long run of repeats ends the search.
    for (let repeats = 0; !signal.aborted && repeats < 500; repeats++) {
      const parent = random.pick(random.float() < 0.7 ? ranked.slice(0, 3) : ranked.slice(0, 30));
      const recipe = themes[tried.size] ?? stirred(format, parent?.recipe ?? random.pick(themes), random);
      if (tried.size === tried.add(recipe.join()).size) continue;
      repeats = 0;
      const made = await this.#shaped(recipe, SMALL.size, signal);
      const work = made && (await meter?.(made.input.text, signal));
      if (work && !ranked.some((other) => other.work === work)) ranked.push({ recipe, work });
      ranked.sort((a, b) => b.work - a.work);
    }
    for (const { recipe } of ranked.slice(0, SMALL.scaledUp)) {
      await this.#keepIfSlower(await this.#shaped(recipe, Infinity, stop), stop);
    }
  }

  /** Returns at once if the best input cannot be edited. */
  async #edit(signal: AbortSignal): Promise<void> {
    const { format, random, meter } = this.#tools;
    const start = this.#best;
    let shape =
      bytesOf(start.input).size > MOST_EDITED_LENGTH ? undefined : shapeOf(format, textOf(start.input));
    if (!shape || shape.atoms.length === 0) return;
    let work = await meter?.(shape.text, signal);
    const edits: string[] = [];

    for (; !signal.aborted; await nextTurn()) {
      const { edit, words } = costEdit(format, shape, random);
      const edited = applyEdit(format, shape, edit);
      if (!edited || edited.text === shape.text || !(await this.#tools.validate(edited.text))) continue;
      const named = [...edits, words].slice(-EDITS_NAMED).join(', then ');
      const history =
        edits.length >= EDITS_NAMED ? `${plural(edits.length + 1, 'edit')}, lastly ${named}` : named;
      const trial: Trial = {
        input: { text: edited.text },
        origin: 'the climb',
        shape: `${start.shape ?? start.origin}; then ${history}`,
        isExtreme: true,
        isGuessed: this.#tools.inputs.isGuessed,
      };
      if (work === undefined) {
        if (!(await this.#keepIfSlower(trial, signal))) continue;
      } else {
        const counted = await meter?.(edited.text, signal);
        // A counted run that does not end well is for the real build to judge.
        if (counted !== undefined && counted <= GAIN.counted * work) continue;
        await this.#tools.time(trial, signal);
        if (counted === undefined) continue;
        [work, this.#best] = [counted, trial];
      }
      shape = edited;
      edits.push(words);
    }
  }
}
