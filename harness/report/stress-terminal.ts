import type { Counterexample, StressResult } from '../model/stress-result.ts';
import { plural } from '../util/units.ts';
import { labelled, proseBlock, renderDetail, verdictWithReason } from './detail.ts';
import { paragraphs, type Screen } from './screen.ts';
import { escapeLine, shellCommand, wrap } from './text.ts';

export function describeSearch({
  inputs,
  rejected,
  storedCases,
  seconds,
  reference,
  seed,
  counterexample,
}: StressResult): string {
  const stored = storedCases > 0 && !counterexample ? `${plural(storedCases, 'stored case')} and ` : '';
  const refused = rejected > 0 ? ` (${plural(rejected, 'invalid one')} left out)` : '';
  return `${stored}${plural(inputs, 'generated input')}${refused} in ${seconds.toFixed(1)} s${reference ? ` against ${reference}` : ''}, seed ${seed}.`;
}

export function describeOrigin({
  origin,
  originalBytes,
  input,
  shrunk,
  isReference,
}: Counterexample): string {
  const sizes = `from ${plural(originalBytes, 'byte')} to ${plural(Buffer.byteLength(input), 'byte')}`;
  const endings = {
    fully: Buffer.byteLength(input) < originalBytes ? `shrunk ${sizes}` : 'which could be made no shorter',
    partly: `shrunk ${sizes} before time ran out`,
    no: isReference ? 'not shrunk' : 'not shrunk: that takes a format that it fits',
  };
  return `${origin}, ${endings[shrunk]}`;
}

function describeIsolation({ solutions }: StressResult): string[] {
  const reasons = new Set(solutions.flatMap(({ isolated }) => isolated ?? []));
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
    ...proseBlock('from', describeOrigin(found), screen),
    ...labelled('rerun', [shellCommand(rerun)], screen),
  ];
}

export function renderStress(result: StressResult, rerun: readonly string[], screen: Screen): string {
  const { colours, width } = screen;
  const { counterexample, solutions, problem } = result;
  const names = solutions.map(({ name }) => name).join(', ');
  return paragraphs([
    counterexample
      ? renderCounterexample(counterexample, rerun, screen)
      : wrap(`${colours.green('✓')} No failure found in ${escapeLine(names)}.`, width),
    [
      `${problem}: ${describeSearch(result)}`,
      ...describeIsolation(result),
      ...describeUncleared(result),
    ].flatMap((line) => wrap(escapeLine(line), width)),
  ]);
}
