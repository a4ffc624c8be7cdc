import type { Suspicion, SuspicionKind } from '../model/stress-result.ts';
import { type DetailBlock, strong, type Words } from './blocks.ts';
import { inputFields, outcomeFields, textField } from './fields.ts';
import { describeOrigin } from './stress-words.ts';

const CHARGES: Record<SuspicionKind, string> = {
  overflow: 'overflows an integer',
  'undefined-behaviour': 'has undefined behaviour',
  'output-form': 'prints an answer that looks wrong',
  tests: 'may keep data from an earlier test',
  builds: 'seems to read memory that it has not set',
  runs: 'gives another answer on a second run',
};

export function suspicionTitle({ solution, kind, legality, detail: { location } }: Suspicion): Words {
  const line = location ? ` on line ${location.line}` : '';
  const doubt = legality === 'unsure' ? ', on an input that may be illegal' : '';
  return [strong(solution), ` ${CHARGES[kind]}${line}${doubt}`];
}

export function suspicionBlock(suspicion: Suspicion, wholeInput: string | undefined): DetailBlock {
  const { preview, inputFile, detail } = suspicion;
  const fields = [
    ...inputFields({ ...preview, inputFile: inputFile ?? undefined, whole: { input: wholeInput } }),
    ...outcomeFields({ verdict: 'OK', detail }, false),
    ...textField('prose', 'from', describeOrigin(suspicion)),
  ];
  return { kind: 'detail', tone: 'unsure', title: suspicionTitle(suspicion), fields };
}

/** Beside a failure, a suspicion gets one line. */
export function suspicionLine(suspicion: Suspicion): Words {
  return [suspicionTitle(suspicion), `: ${suspicion.message}`].flat();
}
