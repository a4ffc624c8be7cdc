import type { BundleResult, Refusal } from '../../model/bundle-result.ts';
import { failuresOf, peak } from '../../model/run-result.ts';
import { plural } from '../../util/units.ts';
import { runReport } from '../run-report.ts';
import { describeTime, type Rerun } from '../run-words.ts';
import { describeUse } from '../fields.ts';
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
export function renderBundleCheck(result: BundleResult, rerun: Rerun, screen: Screen): string {
  const { refusals, check, checkedAs = '' } = result;
  const { green, cyan } = screen.colours;
  if (refusals.length > 0) {
    return paragraphs([refusals.slice(0, MOST_REFUSALS).flatMap((refusal) => refusalLines(refusal, screen))]);
  }
  const [problem] = check?.problems ?? [];
  const cases = problem?.solutions[0]?.cases;
  if (!check || !problem || !cases) return `${cyan('?')} The bundle was not run on any case.\n`;
  if (failuresOf(check).length > 0) return renderTerminal(runReport(check, rerun), screen);

  const unchecked = cases.filter(({ verdict }) => verdict === 'OK').length;
  const limits = problem.solutions[0]?.limits ?? null;
  const usage = describeUse(describeTime({ cases }), peak(cases.map(({ memoryKb }) => memoryKb)), limits);
  const facts = `${plural(cases.length, 'case')} of ${escapeLine(`${problem.id}, built as ${checkedAs}`)}: ${usage}.`;
  if (result.outcome === 'passed') return `${green('✓')} The bundle passed ${facts}\n`;
  return unchecked > 0
    ? `${cyan('?')} The bundle ran to the end on ${facts} Its output on ${plural(unchecked, 'case')} could not be checked.\n`
    : `${cyan('?')} The bundle passed ${facts} It may still fail on the judge. The warnings say why.\n`;
}
