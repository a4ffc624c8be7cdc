/** The fields that tell of one case, and of one run on it. */
import { type CasePreview, type Detail, type Judgement, timeOf } from '../model/run-result.ts';
import type { Limits } from '../model/problem.ts';
import { formatMemory, formatTime } from '../util/units.ts';
import type { Verdict } from '../model/verdict.ts';
import { outcomeOfVerdict } from '../model/outcome.ts';
import { type ReportField, type Tone, TONES } from './blocks.ts';

/** Of an input that breaks a limit, the size says more than the lines or the picture. */
const HEAVY = { lines: 4, pictureRows: 12 };
/** Outputs this short together are shown as they are. A diff is for longer ones, and for spacing. */
const SHORT_OUTPUTS = 80;

const VERDICT_WORDS: Record<Verdict, string> = {
  AC: 'Accepted',
  WA: 'Wrong answer',
  PE: 'Wrong spacing',
  TLE: 'Time limit exceeded',
  MLE: 'Memory limit exceeded',
  OLE: 'Output limit exceeded',
  RE: 'Runtime error',
  CE: 'Compile error',
  OK: 'Output not checked',
  JE: 'Not judged',
};

export function verdictInWords({
  verdict,
  reason,
  doubt,
  detail,
}: Pick<Judgement, 'verdict' | 'reason' | 'doubt' | 'detail'>): string {
  const aside = [detail?.isClose ? 'but close' : reason, doubt && 'not sure'].filter(Boolean).join(', ');
  return VERDICT_WORDS[verdict] + (aside ? ` (${aside})` : '');
}

export function describeTimeLimit({ timeMs, judgeTimeMs }: Limits): string {
  return formatTime(timeMs) + (judgeTimeMs === undefined ? '' : ` (${formatTime(judgeTimeMs)} on the judge)`);
}

/** A TLE that is not known to be close was stopped, and would have taken longer. */
export function describeTimeOf(run: Judgement): string {
  return (run.verdict === 'TLE' && !run.detail?.isClose ? 'at least ' : '') + formatTime(timeOf(run));
}

/** As in "12 ms of 1 s, 3.4 MB of 256 MB". */
export function describeUse(time: string, memoryKb: number | null, limits: Limits | null): string {
  if (!limits) return `${time}, ${formatMemory(memoryKb)} (limits not checked)`;
  return `${time} of ${describeTimeLimit(limits)}, ${formatMemory(memoryKb)} of ${formatMemory(limits.memoryKb)}`;
}

/** Why a solution passes with more memory than its limit. */
export function describeAllowance(name: string, allowanceKb: number): string {
  return `${formatMemory(allowanceKb)} of the memory of ${name} is not counted, because an empty program takes that much more here than on the judge.`;
}

export function toneOf(verdict: Verdict): Tone {
  return TONES[outcomeOfVerdict(verdict)];
}

export function textField(
  kind: 'prose' | 'message' | 'command',
  label: string,
  text?: string | null,
): ReportField[] {
  return text ? [{ kind, label, text }] : [];
}

function isHeavy(verdict: Verdict | undefined): boolean {
  return verdict === 'TLE' || verdict === 'MLE';
}

export function inputFields(preview: CasePreview | undefined, verdict?: Verdict): ReportField[] {
  if (!preview) return [];
  const { input: text, whole, inputFile: file } = preview;
  const mostLines = isHeavy(verdict) ? HEAVY.lines : undefined;
  return [{ kind: 'data', label: 'input', text, whole: whole?.input, file, mostLines }];
}

export function expectedFields(preview: CasePreview | undefined, isExtra = false): ReportField[] {
  if (preview?.expected === undefined) return [];
  const { expected: text, whole, expectedFile: file } = preview;
  return [{ kind: 'data', label: 'expected', text, whole: whole?.expected, file, isExtra }];
}

export function pictureFields(preview: CasePreview | undefined, verdict?: Verdict): ReportField[] {
  return (preview?.pictures ?? []).map((picture) => ({
    kind: 'picture',
    label: 'picture',
    picture,
    isExtra: isHeavy(verdict) && picture.cells.length > HEAVY.pictureRows,
  }));
}

function needsDiff({ verdict, detail }: Pick<Judgement, 'verdict' | 'detail'>, expected = '…'): boolean {
  const both = `${expected}\n${detail?.output ?? '…'}`;
  return (
    !!detail?.diff?.length && (verdict === 'PE' || both.length >= SHORT_OUTPUTS || /…|\t|  | $/m.test(both))
  );
}

/** What a run printed, and why it got its verdict. */
export function outcomeFields(
  { verdict, doubt, detail = {} }: Pick<Judgement, 'verdict' | 'doubt' | 'detail'>,
  hasDiff: boolean,
): ReportField[] {
  const { diff, output, wholeOutput, answers = [], transcript, message, stderr, location, hint } = detail;
  const isSilent = isHeavy(verdict) && output === '';
  const fields: (ReportField | false | undefined)[] = [
    output !== undefined && {
      kind: 'data',
      label: 'output',
      text: output,
      whole: wholeOutput,
      isExtra: hasDiff || isSilent,
      mostLines: isHeavy(verdict) ? HEAVY.lines : undefined,
    },
    !!diff?.length && { kind: 'diff', label: 'diff', lines: diff, isExtra: !hasDiff },
    ...answers.map(({ by, output: text }): ReportField => ({ kind: 'data', label: by, text })),
    transcript !== undefined && { kind: 'data', label: 'talk', text: transcript },
    ...textField('message', 'message', message),
    ...textField('message', 'stderr', stderr),
    location && { kind: 'source', label: 'at', location },
    ...textField('prose', 'hint', hint),
    ...textField('prose', 'doubt', doubt),
  ];
  return fields.filter((field) => !!field);
}

/** Where the output goes wrong: in which test, with that test's own lines, or else on which line. */
export function placeFields({ verdict, detail = {} }: Pick<Judgement, 'verdict' | 'detail'>): ReportField[] {
  const { test, answerLine } = detail;
  if (!test) {
    return textField(
      'prose',
      'where',
      answerLine && verdict === 'WA' ? `line ${answerLine} of the answer` : null,
    );
  }
  const alone = test.failsAlone
    ? 'It also fails alone, with no other test.'
    : 'It passes alone. Is some data from an earlier test not cleared?';
  const parts = { 'its input': test.input, expected: test.expected, printed: test.output };
  return [
    ...textField('prose', 'where', `test ${test.number} of ${test.count}. ${alone}`),
    ...Object.entries(parts).flatMap(([label, text]): ReportField[] =>
      text === undefined ? [] : [{ kind: 'data', label, text }],
    ),
  ];
}

/** Beside one test's own lines, those of all the tests are shown only where there is room. */
export function besideTest(fields: readonly ReportField[], detail: Detail | undefined): ReportField[] {
  return fields.map((field) =>
    detail?.test && (field.kind === 'data' || field.kind === 'diff') ? { ...field, isExtra: true } : field,
  );
}

/** Everything known about one run. With `showsInput`, the input is shown even beside one of its tests. */
export function runFieldsOf(
  run: Pick<Judgement, 'verdict' | 'doubt' | 'detail'>,
  preview: CasePreview | undefined,
  showsInput = false,
): ReportField[] {
  const { verdict, detail } = run;
  const hasDiff = needsDiff(run, preview?.expected);
  const input = inputFields(preview, verdict);
  const outcome = [...expectedFields(preview, hasDiff || isHeavy(verdict)), ...outcomeFields(run, hasDiff)];
  const [before, after] = detail?.test && !showsInput ? [[], [...input, ...outcome]] : [input, outcome];
  return [...before, ...placeFields(run), ...besideTest(after, detail), ...pictureFields(preview, verdict)];
}
