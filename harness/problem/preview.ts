import { bytesOf } from '../compare/bytes.ts';
import { excerpt } from '../compare/excerpt.ts';
import { sizeOf } from '../model/picture.ts';
import type { TestCase } from '../model/problem.ts';
import type { CasePreview } from '../model/run-result.ts';
import type { ProblemContext } from './context.ts';

/** Cases go without pictures once this many cells have been drawn. */
const MOST_CELLS = 300_000;

export interface PreviewOptions {
  /** How many lines of the data to keep. */
  lines?: number | undefined;
  drawn?: boolean | undefined;
  routes?: number | undefined;
}

export async function previewOf(
  context: ProblemContext,
  testCase: TestCase,
  { lines, drawn = true, routes }: PreviewOptions = {},
): Promise<CasePreview> {
  const { name, input, output } = testCase;
  const preview = {
    name,
    input: excerpt(bytesOf(input), lines),
    expected: output && excerpt(bytesOf(output), lines),
  };
  if (!drawn || context.problem.hooks === undefined) return preview;
  const { draw } = await import('./draw.ts');
  return { ...preview, pictures: await draw(context, input, routes) };
}

/** Previews of `drawn` and of `others`. The first of `drawn` have the first claim to a picture. */
export async function previewsOf(
  context: ProblemContext,
  drawn: readonly TestCase[],
  others: readonly TestCase[] = [],
): Promise<CasePreview[]> {
  const wanted = new Set(drawn);
  const previews = [];
  let cells = 0;
  for (const testCase of new Set([...drawn, ...others])) {
    const preview = await previewOf(context, testCase, { drawn: wanted.has(testCase) && cells < MOST_CELLS });
    for (const { rows, columns } of (preview.pictures ?? []).map(sizeOf)) cells += rows * columns;
    previews.push(preview);
  }
  return previews;
}
