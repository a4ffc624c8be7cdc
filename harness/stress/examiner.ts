import { judgeCase } from '../judge/judge-case.ts';
import { withCase } from '../judge/prepared-case.ts';
import type { Data } from '../model/problem.ts';
import { isPass, type Verdict } from '../model/verdict.ts';
import { checkerOf } from '../problem/choose-checker.ts';
import type { ProblemContext } from '../problem/context.ts';
import { Engine } from './engine/engine.ts';
import type { Outcome } from './engine/protocol.ts';
import type { Subject } from './subject.ts';

/** A longer input goes straight to real processes, where its time and memory count. */
const HOSTED_LENGTH = 32 * 1024;

export interface Finding {
  subject: Subject;
  verdict: Verdict;
}

/** What the engine made of one input. A subject that it did not run is absent. */
type Glimpse = ReadonlyMap<Subject, Outcome | undefined>;

export interface Inquiry {
  subjects: readonly Subject[];
  /** Looks for this failure and no other. */
  only?: Finding;
  /** Takes the engine's word for a failure. */
  trusting?: boolean;
  isCancelled?: () => boolean;
}

export function isSeenByEngine(verdict: Verdict): boolean {
  return verdict === 'WA' || verdict === 'PE' || verdict === 'RE';
}

function outputIn(outcome: Outcome | undefined): string | undefined {
  return outcome && 'output' in outcome ? outcome.output : undefined;
}

/** Holds solutions against the reference: in the engine where it can, and in real processes to be sure. */
export class Examiner {
  readonly context: ProblemContext;
  readonly reference: Subject | undefined;
  readonly #engine: Engine;

  constructor(context: ProblemContext, reference: Subject | undefined) {
    this.context = context;
    this.reference = reference;
    this.#engine = new Engine(context.session);
  }

  /** The reference comes first: if it fails, there is nothing to hold the others against. */
  lineUp(subjects: readonly Subject[]): Subject[] {
    return [...new Set(this.reference ? [this.reference, ...subjects] : subjects)];
  }

  async firstFailure(
    inputs: readonly string[],
    inquiry: Inquiry,
  ): Promise<(Finding & { index: number }) | undefined> {
    for await (const failure of this.failures(inputs, inquiry)) return failure;
    return undefined;
  }

  /** The inputs that fail, in order, each with the first subject that fails on it. */
  async *failures(inputs: readonly string[], inquiry: Inquiry): AsyncGenerator<Finding & { index: number }> {
    const subjects = this.lineUp(inquiry.subjects);
    // The engine knows nothing of limits, so it cannot clear a solution of breaking one.
    const screened = subjects.filter(
      (subject) => subject !== inquiry.only?.subject || isSeenByEngine(inquiry.only.verdict),
    );
    let glimpses: Glimpse[] = [];
    let offset = 0;
    for (const [index, input] of inputs.entries()) {
      if (inquiry.isCancelled?.()) return;
      if (index === offset + glimpses.length) {
        [offset, glimpses] = [index, await this.#screen(inputs.slice(index), screened)];
      }
      const glimpse = glimpses[index - offset] ?? new Map();
      if (this.#allAgree(subjects, glimpse)) continue;
      const finding = await this.#examine(input, subjects, glimpse, inquiry.trusting);
      const { subject = finding?.subject, verdict = finding?.verdict } = inquiry.only ?? {};
      if (finding && finding.subject === subject && finding.verdict === verdict) yield { ...finding, index };
    }
  }

  #allAgree(subjects: readonly Subject[], glimpse: Glimpse): boolean {
    const expected = this.reference && outputIn(glimpse.get(this.reference));
    return expected !== undefined && subjects.every((subject) => outputIn(glimpse.get(subject)) === expected);
  }

  async #screen(inputs: readonly string[], subjects: readonly Subject[]): Promise<Glimpse[]> {
    const hosted = subjects.filter(({ isolated }) => isolated === null);
    const end = inputs.findIndex((input) => input.length > HOSTED_LENGTH);
    if (end === 0) return [new Map()];
    const reply = await this.#engine.run({
      scripts: hosted.map(({ script }) => script),
      inputs: inputs.slice(0, end < 0 ? undefined : end),
    });
    return reply.map((outcomes) => new Map(hosted.map((subject, column) => [subject, outcomes[column]])));
  }

  async #examine(
    input: string,
    subjects: readonly Subject[],
    glimpse: Glimpse,
    trusting = false,
  ): Promise<Finding | undefined> {
    const { reference } = this;
    const expected = reference && outputIn(glimpse.get(reference));
    const verdicts = new Map<Subject, Verdict | undefined>();
    for (const subject of subjects) {
      verdicts.set(subject, await this.#verdictOf(glimpse.get(subject), input, expected));
    }

    const [suspect, verdict] = [...verdicts].find(([, seen]) => seen && !isPass(seen)) ?? [];
    if (!suspect || !verdict) {
      const unseen = subjects.filter((subject) => !verdicts.get(subject));
      if (unseen.length === 0) return undefined;
      // A failure against the engine's answer counts only against the real reference's too.
      if (expected !== undefined && !(await this.inProcesses({ text: input }, unseen, { text: expected }))) {
        return undefined;
      }
    } else if (trusting) return { subject: suspect, verdict };
    const finding = await this.inProcesses({ text: input }, subjects);
    if (!finding && suspect) {
      const outcome = glimpse.get(suspect);
      suspect.falseAlarm(outcome && 'crash' in outcome ? outcome.crash : 'its output differs there');
    }
    return finding;
  }

  /** The engine's verdict, if it has one. */
  async #verdictOf(
    outcome: Outcome | undefined,
    input: string,
    expected: string | undefined,
  ): Promise<Verdict | undefined> {
    if (outcome && 'crash' in outcome) return 'RE';
    const actual = outputIn(outcome);
    if (actual === undefined || (this.reference && expected === undefined)) return undefined;
    if (actual === expected) return 'AC';
    const answer = expected === undefined ? undefined : { text: expected };
    const { check } = await checkerOf(this.context);
    return (await check({ input: { text: input }, expected: answer, actual: { text: actual } })).verdict;
  }

  /** With no `output`, a real run of the reference gives it. */
  async inProcesses(input: Data, subjects: readonly Subject[], output?: Data): Promise<Finding | undefined> {
    const { context, reference } = this;
    return withCase(context, { input, output }, async (prepared) => {
      if (reference && prepared.referenceFailure) {
        return { subject: reference, verdict: prepared.referenceFailure.verdict };
      }
      const others =
        output || context.problem.interactor ? subjects : subjects.filter((subject) => subject !== reference);
      const findings = await Promise.all(
        others.map(async (subject) => ({
          subject,
          verdict: (await judgeCase(context, subject.solution, prepared, { wantsDetail: () => false }))
            .verdict,
        })),
      );
      return findings.find(({ verdict }) => !isPass(verdict));
    });
  }
}
