import fs from 'node:fs';
import path from 'node:path';
import { type Contestant, contestantOf, limitsFor } from '../judge/contestant.ts';
import { Referee, type Trial, UNMEASURED } from '../judge/referee.ts';
import type { Language } from '../languages/language.ts';
import { type BuildFailure, isFailure } from '../languages/toolchain.ts';
import type { Sample } from '../model/bench-result.ts';
import type { Limits, Variant } from '../model/problem.ts';
import type { CaseResult, Judgement } from '../model/run-result.ts';
import { isPass } from '../model/verdict.ts';
import { findEntry, hash, storeEntry } from '../process/cache.ts';
import { plainProblem } from '../workspace/load-problem.ts';
import { languageFor } from '../workspace/variants.ts';

export interface NamedTrial {
  name: string;
  trial: Trial;
}

/** A program in the rotation. Its first failure takes it out. */
export class Entrant {
  readonly variant: Variant;
  readonly language: Language;
  readonly samples: Sample[] = [];
  failure: CaseResult | undefined;
  /** Whether any of its outputs had nothing to be checked against. */
  unchecked = false;
  readonly #referee: Referee;
  readonly #contestant: Contestant | undefined;

  static async of(referee: Referee, variant: Variant): Promise<Entrant> {
    const language = languageFor(referee.session.workspace, variant.path, referee.problem);
    return new Entrant(referee, variant, language, await referee.enter(variant));
  }

  /** A program that does nothing, for each language that has one. Its source has a fixed path, to be built once. */
  static async empty(referee: Referee, language: Language): Promise<Entrant | undefined> {
    if (language.empty === undefined) return undefined;
    const { executor, toolchain } = referee.session;
    const [name, key] = [
      `Main${language.extensions[0]}`,
      hash(language.id + language.extensions[0] + language.empty),
    ];
    const staged = executor.scratch.folder();
    fs.writeFileSync(path.join(staged, name), language.empty);
    const file = path.join(findEntry(key) ?? storeEntry(key, staged), name);
    const build = await toolchain.build(file, language);
    if (isFailure(build)) return undefined;
    const contestant = contestantOf(build, limitsFor(referee.problem, language));
    return new Entrant(
      new Referee(referee.session, plainProblem('empty', [])),
      { name: language.id, path: file },
      language,
      contestant,
    );
  }

  private constructor(
    referee: Referee,
    variant: Variant,
    language: Language,
    entry: Contestant | BuildFailure,
  ) {
    this.#referee = referee;
    this.variant = variant;
    this.language = language;
    if (!isFailure(entry)) this.#contestant = entry;
    else {
      this.failure = {
        name: '',
        verdict: entry.verdict,
        reason: null,
        ...UNMEASURED,
        detail: { message: entry.message },
      };
    }
  }

  get limits(): Limits {
    return limitsFor(this.#referee.problem, this.language);
  }

  /** One checked run. Returns nothing if it fails now or has failed before. */
  async run({ name, trial }: NamedTrial): Promise<Judgement | undefined> {
    if (this.failure || !this.#contestant) return undefined;
    const judgement = await this.#referee.judge(this.#contestant, trial, {
      wantsDetail: ({ verdict }) => !isPass(verdict),
    });
    this.unchecked ||= judgement.verdict === 'OK';
    if (isPass(judgement.verdict)) return judgement;
    this.failure = { name, ...judgement };
    return undefined;
  }
}
