import type { ImportResult } from '../../model/import-result.ts';
import { plural } from '../../util/units.ts';
import { escapeLine, shellCommand } from '../text.ts';
import { labelled, proseBlock } from './fields.ts';
import { paragraphs, type Screen } from './screen.ts';

export function renderImport(
  { id, title, source, cases, settings, files, leftOut, next }: ImportResult,
  screen: Screen,
): string {
  const { bold, green } = screen.colours;
  const isNew = cases.length + settings.length + files.length > 0;
  const names = `${cases.slice(0, 6).join(', ')}${cases.length > 6 ? ', …' : ''}`;
  return paragraphs([
    [
      `${green('✓')} ${bold(escapeLine(`${id} ${title ?? ''}`.trim()))}, from ${source}${isNew ? '' : ': nothing new'}`,
      ...proseBlock('cases', cases.length > 0 ? `${plural(cases.length, 'new one')}: ${names}` : '', screen),
      ...proseBlock('settings', settings.join(', '), screen),
      ...labelled('files', files.map(escapeLine), screen),
      ...leftOut.flatMap((note, index) => proseBlock(index === 0 ? 'left out' : '', note, screen)),
      ...labelled('next', [shellCommand(next)], screen),
    ],
  ]);
}
