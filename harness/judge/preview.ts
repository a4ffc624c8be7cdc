import { bytesOf } from '../compare/bytes.ts';
import { excerpt } from '../compare/excerpt.ts';
import type { TestCase } from '../model/problem.ts';
import type { CasePreview } from '../model/run-result.ts';

export function previewOf({ name, input, output }: TestCase): CasePreview {
  return { name, input: excerpt(bytesOf(input)), expected: output && excerpt(bytesOf(output)) };
}
