import path from 'node:path';

/** Whether `id` stands in `text` as a word of its own: 2178 is in `boj2178` and `2178. 미로`, but not in `21780`. */
function mentions(text: string, id: string): boolean {
  const kindOf = (character = ' '): number => (/\d/.test(character) ? 1 : /\p{L}/u.test(character) ? 2 : 0);
  const isEdge = (inside?: string, outside?: string): boolean =>
    kindOf(outside) === 0 || kindOf(inside) !== kindOf(outside);
  for (let at = text.indexOf(id); at >= 0; at = text.indexOf(id, at + 1)) {
    if (isEdge(id[0], text[at - 1]) && isEdge(id.at(-1), text[at + id.length])) return true;
  }
  return false;
}

/** The problem that a solution's path names: a whole part of the path wins, and then the innermost mention. */
export function problemFromPath(file: string, root: string, ids: readonly string[]): string | undefined {
  const { dir, name } = path.parse(path.relative(root, file).normalize('NFC'));
  const folders = dir.split(path.sep);
  if (folders[0] === 'solutions' && folders[1] !== undefined && ids.includes(folders[1])) return folders[1];

  const parts = [name, ...folders.toReversed()].map((part) => part.normalize('NFKC').toLowerCase());
  const longestFirst = ids.toSorted((a, b) => b.length - a.length);
  for (const matches of [(part: string, id: string) => part === id, mentions]) {
    for (const part of parts) {
      const id = longestFirst.find((candidate) => matches(part, candidate.normalize('NFKC').toLowerCase()));
      if (id !== undefined) return id;
    }
  }
  return undefined;
}
