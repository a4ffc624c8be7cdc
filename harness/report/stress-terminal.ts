import { nameWithLanguage } from '../model/run-result.ts';
import type { Counterexample, Found, StressResult } from '../model/stress-result.ts';
import { formatCount, formatMemory, formatShare, formatTime, plural } from '../util/units.ts';
import { dataBlock, labelled, proseBlock, renderDetail, verdictWithReason } from './detail.ts';
import { paragraphs, type Screen } from './screen.ts';
import { table } from './table.ts';
import { cutEnd, escapeLine, escapeLines, shellCommand, wrap } from './text.ts';

const ORIGINAL = { lines: 20, width: 66 };

export function describeSearch({
  inputs,
  distinctInputs,
  sanitizedInputs,
  fullSizeInputs,
  rejected,
  storedCases,
  seconds,
  reference,
  seed,
  counterexample,
}: StressResult): string {
  const stored = storedCases > 0 && !counterexample ? `${plural(storedCases, 'stored case')} and ` : '';
  const asides = [
    distinctInputs < inputs && `${formatCount(distinctInputs)} different`,
    fullSizeInputs > 0 && `${formatCount(fullSizeInputs)} of full size`,
    sanitizedInputs > 0 && `${formatCount(sanitizedInputs)} under the sanitizer`,
    rejected > 0 && `${plural(rejected, 'invalid one')} left out`,
  ].filter(Boolean);
  const aside = asides.length > 0 ? ` (${asides.join(', ')})` : '';
  return `${stored}${plural(inputs, 'generated input')}${aside} in ${seconds.toFixed(1)} s${reference ? ` against ${reference}` : ''}, seed ${seed}.`;
}

export function describeOrigin({
  origin,
  originalBytes,
  input,
  shrunk,
  isReference,
  verdict,
}: Counterexample): string {
  const sizes = `from ${plural(originalBytes, 'byte')} to ${plural(Buffer.byteLength(input), 'byte')}`;
  const endings = {
    fully: Buffer.byteLength(input) < originalBytes ? `shrunk ${sizes}` : 'which could be made no shorter',
    partly:
      Buffer.byteLength(input) < originalBytes
        ? `shrunk ${sizes} before it was stopped`
        : 'no shorter when shrinking was stopped',
    no:
      isReference || verdict === 'TLE' || verdict === 'MLE'
        ? 'not shrunk'
        : 'not shrunk: that takes a format that it fits',
  };
  return `${origin}, ${endings[shrunk]}`;
}

export function describeFound({ solution, verdict, origin, originalBytes }: Found): string {
  return `${solution} gets ${verdict} on ${origin} (${plural(originalBytes, 'byte')}). Shrinking it: Ctrl-C shows the smallest so far.`;
}

function describeIsolation({ solutions }: StressResult): string[] {
  const reasons = new Set(solutions.flatMap(({ isolated, isSlowed }) => (isSlowed && isolated) || []));
  const namesFor = (reason: string): string =>
    solutions.flatMap(({ name, isolated }) => (isolated === reason ? name : [])).join(', ');
  return [...reasons].map((reason) => `${namesFor(reason)} ran in real processes: ${reason}.`);
}

function describeUncleared({ counterexample: found, solutions, reference }: StressResult): string[] {
  const others = solutions
    .map(({ name }) => name)
    .filter((name) => name !== found?.solution && name !== reference);
  return found && found.verdict !== 'JE' && others.length > 0
    ? [`The search stops at the first failure, so it has not cleared ${others.join(', ')}.`]
    : [];
}

function firstLines(text: string): string[] {
  const lines = text.trimEnd().split('\n');
  const shown = lines.slice(0, ORIGINAL.lines).map((line) => cutEnd(escapeLine(line), ORIGINAL.width));
  return lines.length > shown.length
    ? [...shown, `… ${plural(lines.length - shown.length, 'more line')}, which --json has`]
    : shown;
}

/** Why a counterexample may be no legal input. */
export function describeCautions({
  counterexample: found,
  guessedFormat,
  hasValidator,
}: StressResult): string[] {
  if (!found || found.origin === 'the build') return [];
  if (found.original !== undefined) {
    return [
      'With no format and no validator, the smaller input may be illegal: check it against the statement. The original is shown too.',
    ];
  }
  return guessedFormat === null || hasValidator
    ? []
    : ['The format is a guess, so check this input against the statement.'];
}

function renderCounterexample(found: Counterexample, rerun: readonly string[], screen: Screen): string[] {
  const { red, bold } = screen.colours;
  const { solution, isReference, detail, preview, verdict } = found;
  const heading = `${red('✗')} ${isReference ? 'The reference ' : ''}${bold(escapeLine(solution))}: ${verdictWithReason(found)}`;
  if (preview.name === '') return [heading, ...proseBlock('compiler', detail.message, screen)];
  // Short outputs are shown whole. A diff is for long ones, and for spacing.
  const { diff, ...rest } = detail;
  const isShort = verdict !== 'PE' && `${found.expected}${found.actual}`.length < 80;
  const isSlow = isReference && (verdict === 'TLE' || verdict === 'MLE');
  return [
    heading,
    ...renderDetail(isShort ? rest : { ...rest, diff }, preview, screen),
    ...proseBlock(
      'hint',
      isSlow ? 'If the reference is a brute force, keep inputs small with --max-size.' : undefined,
      screen,
    ),
    ...proseBlock('shape', found.shape ?? undefined, screen),
    ...labelled('file', found.inputFile ? [escapeLine(found.inputFile)] : [], screen),
    ...proseBlock('from', describeOrigin(found), screen),
    ...labelled('original', found.original === undefined ? [] : firstLines(found.original), screen),
    ...labelled('rerun', [shellCommand(rerun)], screen),
  ];
}

export interface StressCommands {
  rerun: readonly string[];
  profile: (file: string) => string[];
}

function renderWorst({ solutions }: StressResult): string[] {
  const rows = solutions.flatMap(({ name, worst, limits }) =>
    worst
      ? [
          [
            escapeLine(name),
            `${formatTime(worst.timeMs)} of ${formatTime(limits.timeMs)}`,
            formatShare(worst.timeShare),
            `${formatMemory(worst.memoryKb)} of ${formatMemory(limits.memoryKb)}`,
            formatShare(worst.memoryShare ?? 0),
          ],
        ]
      : [],
  );
  return rows.length > 0 ? table([['variant', 'worst time', '', 'worst memory', ''], ...rows], 'lrrrr') : [];
}

function renderSlowest(
  { slowest, solutions }: StressResult,
  { profile }: StressCommands,
  screen: Screen,
): string[][] {
  return (slowest ?? []).map(({ solution, preview, shape, origin, inputFile, timeMs }) => [
    `${escapeLine(solution)}: the slowest input takes ${formatTime(timeMs)}`,
    ...dataBlock('input', preview.input, screen),
    ...proseBlock('shape', shape ?? origin, screen),
    ...labelled(
      'profile',
      [
        `${shellCommand(profile(solutions.find(({ name }) => name === solution)?.path ?? ''))} < ${shellCommand([inputFile ?? ''])}`,
      ],
      screen,
    ),
  ]);
}

export function renderStress(result: StressResult, commands: StressCommands, screen: Screen): string {
  const { colours, width } = screen;
  const { counterexample, solutions, problem, warnings, guessedFormat } = result;
  const names = solutions.map(nameWithLanguage).join(', ');
  const mark = warnings.length > 0 ? colours.yellow('?') : colours.green('✓');
  return paragraphs([
    counterexample
      ? renderCounterexample(counterexample, commands.rerun, screen)
      : wrap(`${mark} No failure found in ${escapeLine(names)}.`, width),
    counterexample ? [] : renderWorst(result),
    ...renderSlowest(result, commands, screen),
    guessedFormat === null
      ? []
      : [
          'The guessed format, which "judge format --save" keeps:',
          ...escapeLines(guessedFormat.trimEnd()).map((line) => `  ${line}`),
        ],
    [...describeCautions(result), ...warnings].flatMap((warning) =>
      wrap(`${colours.yellow('warning:')} ${escapeLine(warning)}`, width),
    ),
    [
      `${problem}: ${describeSearch(result)}`,
      ...describeIsolation(result),
      ...describeUncleared(result),
    ].flatMap((line) => wrap(escapeLine(line), width)),
  ]);
}
