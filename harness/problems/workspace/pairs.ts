import path from 'node:path';
import { sortNaturally } from '../../util/paths.ts';

export interface Pair {
  name: string;
  input: string;
  output: string | undefined;
}

/** Ways to name the two files of a case. In each, the first group and the second make the case's name. */
const CONVENTIONS = [
  { input: /^(.*)\.in()(?:\.txt)?$/i, output: /^(.*)\.(?:out|ans|a)()(?:\.txt)?$/i },
  {
    input: /^(.*?)(?<![a-z])in(?:put)?(?![a-z])(.*)\.txt$/i,
    output: /^(.*?)(?<![a-z])(?:out(?:put)?|ans(?:wer)?)(?![a-z])(.*)\.txt$/i,
  },
];

function classify(file: string): { name: string; role: 'input' | 'output' } | undefined {
  const { dir, base } = path.posix.parse(file.normalize('NFC'));
  for (const convention of CONVENTIONS) {
    for (const role of ['input', 'output'] as const) {
      const [, before, after] = convention[role].exec(base) ?? [];
      if (before === undefined) continue;
      const stem = `${before}${after}`.replaceAll(/^[-_. ]+|[-_. ]+$/g, '');
      return { name: path.posix.join(dir, stem || 'input'), role };
    }
  }
  return undefined;
}

/**
 * Matches inputs with outputs by name, among relative paths written with `/`. `strays` are outputs with no input,
 * and files that claim a place that another has taken. Of `.ans` and `.out`, `.ans` is the answer.
 */
export function findPairs(files: readonly string[]): { pairs: Pair[]; strays: string[] } {
  const found = new Map<string, { name: string; input?: string; output?: string }>();
  const strays: string[] = [];
  for (const file of files.toSorted()) {
    const kind = classify(file);
    if (!kind) continue;
    const pair = found.get(kind.name.toLowerCase()) ?? { name: kind.name };
    found.set(kind.name.toLowerCase(), pair);
    if (pair[kind.role] === undefined) pair[kind.role] = file;
    else strays.push(file);
  }

  const pairs: Pair[] = [];
  for (const { name, input, output } of found.values()) {
    if (input !== undefined) pairs.push({ name, input, output });
    else if (output !== undefined) strays.push(output);
  }
  return { pairs: sortNaturally(pairs, ({ name }) => name), strays };
}
