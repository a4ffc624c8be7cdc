import { closest, distance } from 'fastest-levenshtein';

/** The cure for a name that is not among the known ones. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none.';
  const typed = name.toLowerCase();
  const nearest = closest(typed, known);
  if (distance(typed, nearest.toLowerCase()) <= Math.min(2, name.length / 2)) {
    return `Did you mean "${nearest}"?`;
  }
  return `Choose from: ${known.slice(0, 20).join(', ')}${known.length > 20 ? ', …' : '.'}`;
}
