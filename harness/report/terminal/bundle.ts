import type { BundleResult, Refusal } from '../../model/bundle-result.ts';
import { peak, timeOf } from '../../model/run-result.ts';
import { formatMemory, formatTime, plural } from '../../util/units.ts';
import { type Rerun, runReport } from '../run-report.ts';
import { cutEnd, escapeLine, escapeLines } from '../text.ts';
import { paragraphs, type Screen } from './screen.ts';
import { renderTerminal } from './terminal.ts';

const MOST_REFUSALS = 20;

function refusalLines({ message, location }: Refusal, { colours, width }: Screen): string[] {
  const [first, ...rest] = escapeLines(message);
  if (!location) return [`${colours.red('✗')} ${first}`, ...rest];
  return [
    `${colours.red('✗')} ${colours.bold(escapeLine(`${location.path}:${location.line}`))}: ${first}`,
    colours.dim(cutEnd(`    ${escapeLine(location.text)}`, width)),
  ];
}

/** What the checks on a bundle found. */
export function renderBundleCheck(
  { refusals, check, checkedAs = '' }: BundleResult,
  rerun: Rerun,
  screen: Screen,
): string {
  if (refusals.length > 0) {
    return paragraphs([refusals.slice(0, MOST_REFUSALS).flatMap((refusal) => refusalLines(refusal, screen))]);
  }
  const [problem] = check?.problems ?? [];
  const cases = problem?.solutions[0]?.cases;
  if (!check || !problem || !cases) return '';
  if (!check.ok) return renderTerminal(runReport(check, rerun), screen);

  const unchecked = cases.filter(({ verdict }) => verdict === 'OK').length;
  const usage = `${formatTime(peak(cases.map(timeOf)))}, ${formatMemory(peak(cases.map(({ memoryKb }) => memoryKb)))}`;
  const { green, cyan } = screen.colours;
  const outcome =
    unchecked === 0 ? `${green('✓')} The bundle passed` : `${cyan('?')} The bundle ran to the end on`;
  const caveat = unchecked > 0 ? ` The output of ${unchecked} could not be checked.` : '';
  const facts = `${plural(cases.length, 'case')} of ${escapeLine(`${problem.id} as ${checkedAs}`)} (${usage}).`;
  return `${outcome} ${facts}${caveat}\n`;
}
