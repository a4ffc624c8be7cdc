import path from 'node:path';
import type { ExecResult, Profile } from '../model/exec-result.ts';
import { type SourceLine, timeOf } from '../model/run-result.ts';
import { formatMemory, formatTime } from '../util/units.ts';
import { labelled, proseBlock, renderDetail, roomBesideLabel, verdictWithReason } from './detail.ts';
import { paragraphs, type Screen } from './screen.ts';
import { table } from './table.ts';
import { cutEnd, escapeLine, shellCommand, widthOf } from './text.ts';

const FEW_SAMPLES = 10;

function percent(share: number): string {
  return `${Math.round(share * 100)}%`.padStart(4);
}

export function renderProfile({ samples, functions, lines }: Profile, screen: Screen): string[] {
  if (samples < FEW_SAMPLES || functions.length === 0) {
    return proseBlock(
      'profile',
      'Too little time went to your own code to tell where. Try a larger input.',
      screen,
    );
  }
  const room = roomBesideLabel(screen);
  const place = ({ path: file, line }: SourceLine): string =>
    screen.colours.dim(escapeLine(`${path.basename(file)}:${line}`));
  const rows = table(
    lines.map((line) => [
      percent(line.share),
      place(line),
      cutEnd(escapeLine(line.text), room - widthOf(place(line)) - 10),
    ]),
  );
  return [
    ...labelled(
      'functions',
      functions.map(({ name, share }) => `${percent(share)}  ${cutEnd(escapeLine(name), room - 6)}`),
      screen,
    ),
    ...labelled('lines', rows, screen),
  ];
}

/** What follows a solution's own output. That has been shown already, and is not repeated. */
export function renderExec(result: ExecResult, profileCommand: readonly string[], screen: Screen): string {
  const { verdict, language, limits, wallMs, memoryKb, profile, detail = {} } = result;
  const { green, cyan, red, dim } = screen.colours;
  const mark = verdict === 'AC' ? green('✓') : verdict === 'OK' ? cyan('?') : red('✗');
  const outcome = `${verdict === 'OK' ? 'OK (unchecked)' : verdictWithReason(result)}${result.case === null ? '' : ` on ${escapeLine(result.case)}`}`;
  const usage = wallMs === null ? '' : `  ${formatTime(timeOf(result))}, ${formatMemory(memoryKb)}`;
  const rules = limits
    ? `limits ${formatTime(limits.timeMs)}, ${formatMemory(limits.memoryKb)}`
    : 'not judged';
  return paragraphs([
    [
      `${mark} ${outcome}${usage}  ${dim(`${wallMs === null ? '' : `(${rules})  `}${escapeLine(language)}`)}`,
      ...renderDetail({ ...detail, output: undefined, stderr: undefined }, undefined, screen),
      ...(profile
        ? renderProfile(profile, screen)
        : labelled('profile', verdict === 'TLE' && limits ? [shellCommand(profileCommand)] : [], screen)),
    ],
  ]);
}
