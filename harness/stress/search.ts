import { pMapIterable } from 'p-map';
import type { Data, TestCase } from '../model/problem.ts';
import { textOf } from '../util/text.ts';
import type { Examiner, Finding, Inquiry } from './examiner.ts';
import type { Generated, Inputs } from './inputs.ts';
import type { Subject } from './subject.ts';

const LARGEST_BATCH = 1024;
/** How far work may run ahead of its turn, for each job. Most single inputs may be invalid, and so no work at all. */
const LOOKAHEAD = { batches: 1, inputs: 16 };

export interface Failure extends Finding {
  input: string;
  origin: string;
  /** A stored case's own answer. */
  output?: Data | undefined;
}

export interface Tally {
  /** The number of the next input to be generated. */
  next: number;
  accepted: number;
  rejected: number;
  lastInvalidReason?: string;
}

/** The part of a task that waits for its turn. */
type Conclusion = () => Promise<Failure | undefined> | Failure | undefined;

/** Runs tasks side by side but concludes them in order, so that the first failure is the same at any `--jobs`. */
async function firstInOrder<Task>(
  { context }: Examiner,
  tasks: Iterable<Task>,
  lookahead: number,
  run: (task: Task, isCancelled: () => boolean) => Promise<Conclusion>,
): Promise<Failure | undefined> {
  let isOver = false;
  const concurrency = context.session.executor.jobs + 1;
  try {
    for await (const conclude of pMapIterable(tasks, (task) => run(task, () => isOver), {
      concurrency,
      backpressure: lookahead * concurrency,
    })) {
      const failure = await conclude();
      if (failure) return failure;
    }
    return undefined;
  } finally {
    isOver = true;
  }
}

export function searchStored(
  examiner: Examiner,
  subjects: readonly Subject[],
  cases: readonly TestCase[],
): Promise<Failure | undefined> {
  return firstInOrder(examiner, cases, LOOKAHEAD.inputs, async ({ name, input, output }, isCancelled) => {
    const finding = isCancelled()
      ? undefined
      : await examiner.inProcesses(input, examiner.lineUp(subjects), output);
    return () => finding && { ...finding, input: textOf(input), output, origin: `case ${name}` };
  });
}

async function firstIn(
  batch: readonly Generated[],
  examiner: Examiner,
  inquiry: Inquiry,
): Promise<[Generated, Finding] | undefined> {
  const cut = batch.findIndex(({ plan }) => plan.isFullSize);
  const [small, full] = [batch.slice(0, cut < 0 ? undefined : cut), batch[cut]];
  const found = await examiner.firstFailure(
    small.map(({ text }) => text),
    inquiry,
  );
  const input = found && small[found.index];
  if (input) return [input, found];
  if (!full || inquiry.isCancelled?.()) return undefined;
  const finding = await examiner.inProcesses({ text: full.text }, examiner.lineUp(inquiry.subjects));
  return finding ? [full, finding] : firstIn(batch.slice(cut + 1), examiner, inquiry);
}

/** The inputs that the engine does not clear: those of full size, and all from its first suspect on. */
async function uncleared(
  batch: readonly Generated[],
  examiner: Examiner,
  inquiry: Inquiry,
): Promise<Generated[]> {
  const small = batch.filter(({ plan }) => !plan.isFullSize);
  const suspect = await examiner.firstFailure(
    small.map(({ text }) => text),
    { ...inquiry, trusting: true },
  );
  const cleared = new Set(small.slice(0, suspect?.index));
  return batch.filter((input) => !cleared.has(input));
}

function count(tally: Tally, inputs: readonly Generated[]): void {
  for (const { invalidReason } of inputs) {
    tally.next++;
    tally[invalidReason === undefined ? 'accepted' : 'rejected']++;
    tally.lastInvalidReason = invalidReason ?? tally.lastInvalidReason;
  }
}

/** Tries generated inputs, from where the tally stands, until one fails or `goesOn` says to stop. */
export function searchGenerated(
  examiner: Examiner,
  inputs: Inputs,
  subjects: readonly Subject[],
  tally: Tally,
  goesOn: (next: number) => boolean,
): Promise<Failure | undefined> {
  function* ranges(): Generator<[number, number]> {
    for (let from = tally.next; from < inputs.count && goesOn(from);) {
      const isQuick = inputs.areQuick && examiner.lineUp(subjects).every(({ isolated }) => isolated === null);
      const to = from + (isQuick ? Math.min(LARGEST_BATCH, Math.max(16, from >> 1)) : 1);
      yield [from, to];
      from = to;
    }
  }

  return firstInOrder(
    examiner,
    ranges(),
    LOOKAHEAD[inputs.areQuick ? 'batches' : 'inputs'],
    async ([from, to], isCancelled) => {
      const inquiry = { subjects, isCancelled };
      const batch = await inputs.range(from, to);
      const valid = batch.filter(({ invalidReason }) => invalidReason === undefined);
      // A real process costs as much as a whole batch in the engine, so a batch starts none until its turn has come.
      const open = batch.length > 1 ? await uncleared(valid, examiner, inquiry) : undefined;
      const early = open ? undefined : await firstIn(valid, examiner, inquiry);
      return async () => {
        const [input, finding] = (open ? await firstIn(open, examiner, inquiry) : early) ?? [];
        count(tally, input ? batch.slice(0, batch.indexOf(input) + 1) : batch);
        return (
          input &&
          finding && {
            subject: finding.subject,
            verdict: finding.verdict,
            input: input.text,
            origin: input.origin,
          }
        );
      };
    },
  );
}
