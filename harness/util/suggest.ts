import { closest, distance } from 'fastest-levenshtein';

/** The known name that a name is probably a misspelling of. */
export function nearMiss(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const typed = name.toLowerCase();
  const nearest = closest(typed, known);
  return distance(typed, nearest.toLowerCase()) <= Math.min(2, name.length / 2) ? nearest : undefined;
}

/** The cure for a name that is not among the known ones. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none.';
  const nearest = nearMiss(name, known);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  return `Choose from: ${known.slice(0, 20).join(', ')}${known.length > 20 ? ', …' : '.'}`;
}
