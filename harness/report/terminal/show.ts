import type { CasePreview } from '../../model/run-result.ts';
import { escapeLine } from '../text.ts';
import { dataBlock } from './fields.ts';
import { renderPicture } from './picture.ts';
import { paragraphs, type Screen } from './screen.ts';

export function renderCase(
  problem: string,
  { name, input, expected, pictures = [] }: CasePreview,
  screen: Screen,
): string {
  return paragraphs([
    [
      screen.colours.bold(escapeLine(`${problem} ${name}`)),
      ...dataBlock('input', input, screen),
      ...dataBlock('expected', expected, screen),
    ],
    ...pictures.map((picture) => renderPicture(picture, screen.width, screen)),
  ]);
}
