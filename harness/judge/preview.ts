import { bytesOf } from '../compare/bytes.ts';
import { excerpt } from '../compare/excerpt.ts';
import type { TestCase } from '../model/problem.ts';
import type { CasePreview } from '../model/run-result.ts';
import type { Referee } from './referee.ts';

export async function previewOf(_: Referee, { name, input, output }: TestCase): Promise<CasePreview> {
  return { name, input: excerpt(bytesOf(input)), expected: output && excerpt(bytesOf(output)) };
}
