import type { Counterexample, Found, StressResult } from '../model/stress-result.ts';
import { formatCount, MB, plural } from '../util/units.ts';

export function describeSearch({
  inputs,
  sanitizedInputs,
  fullSizeInputs,
  rejected,
  storedCases,
  seconds,
  reference,
  seed,
  counterexample,
  slowest,
}: StressResult): string {
  const stored = storedCases > 0 && !counterexample ? `${plural(storedCases, 'stored case')} and ` : '';
  const asides = [
    fullSizeInputs > 0 && `${formatCount(fullSizeInputs)} of full size`,
    sanitizedInputs > 0 && `${formatCount(sanitizedInputs)} under the sanitizer`,
    rejected > 0 && `${plural(rejected, 'invalid one')} left out`,
  ].filter(Boolean);
  const aside = asides.length > 0 ? ` (${asides.join(', ')})` : '';
  return `${stored}${plural(inputs, 'generated input')}${aside} in ${seconds.toFixed(1)} s${reference && !slowest ? ` against ${reference}` : ''}, seed ${seed}.`;
}

export function describeOrigin({
  origin,
  originalBytes,
  input,
  shrunk,
  isReference,
  verdict,
}: Pick<Counterexample, 'origin' | 'originalBytes' | 'input' | 'shrunk'> & Partial<Counterexample>): string {
  const sizes = `from ${plural(originalBytes, 'byte')} to ${plural(Buffer.byteLength(input), 'byte')}`;
  const endings = {
    fully: Buffer.byteLength(input) < originalBytes ? `shrunk ${sizes}` : 'which could be made no shorter',
    partly:
      Buffer.byteLength(input) < originalBytes
        ? `shrunk ${sizes}. A shorter input may fail too`
        : 'not shrunk. A shorter input may fail too',
    no:
      isReference || verdict === 'TLE' || verdict === 'MLE' || originalBytes > MB
        ? 'not shrunk'
        : 'not shrunk: that takes a format that it fits',
  };
  return `${origin}, ${endings[shrunk]}`;
}

export function describeFound({ solution, verdict, origin, originalBytes, isSuspicion }: Found): string {
  return `${solution} ${isSuspicion ? 'looks wrong' : `gets ${verdict}`} on ${origin} (${plural(originalBytes, 'byte')}). Shrinking it: Ctrl-C shows the smallest so far.`;
}

export function describeIsolation({ solutions }: StressResult): string[] {
  const reasons = new Set(solutions.flatMap(({ isolated, isSlowed }) => (isSlowed && isolated) || []));
  const namesFor = (reason: string): string =>
    solutions.flatMap(({ name, isolated }) => (isolated === reason ? name : [])).join(', ');
  return [...reasons].map((reason) => `${namesFor(reason)} ran in real processes: ${reason}.`);
}

export function describeUncleared({ counterexample: found, solutions, reference }: StressResult): string[] {
  const others = solutions
    .map(({ name }) => name)
    .filter((name) => name !== found?.solution && name !== reference);
  return found && found.verdict !== 'JE' && found.contradiction !== 'variants' && others.length > 0
    ? [`The search stops at the first failure, so it has not cleared ${others.join(', ')}.`]
    : [];
}

function describeUnread(sentences: readonly string[]): string[] {
  if (sentences.length === 0) {
    return ['Some bounds are only guessed, so check this input against the statement.'];
  }
  return sentences.map((sentence) => `Check the input against this, which was not understood: ${sentence}`);
}

/** Why the input that is shown may not be a legal one. */
export function describeCautions({
  counterexample: found,
  guessedFormat,
  hasValidator,
  suspicions,
}: StressResult): string[] {
  const unsure = suspicions.find(({ legality }) => legality === 'unsure');
  if (!found && unsure) return describeUnread(unsure.unreadRules);
  if (!found || found.isBuildFailure) return [];
  if (found.original !== undefined) {
    return [
      'With no format and no validator, the smaller input may be illegal: check it against the statement. The original is shown too.',
    ];
  }
  if (found.legality === 'unsure') return describeUnread(found.unreadRules);
  if (guessedFormat === null || !hasValidator) return [];
  return found.shape !== null && (found.verdict === 'TLE' || found.verdict === 'MLE')
    ? [
        "The bounds are the validator's, which may allow more than the judge ever gives, above all for a number of tests.",
      ]
    : [];
}
