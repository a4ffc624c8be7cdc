/** The bounds that a statement gives in words, which often name nothing: "each number is at most 1,000". */
import { hull, min } from '../../format/language/bounds.ts';
import { type Field, isInteger, type Quantity, SIDES } from '../input/layout.ts';
import { MOST_DIGITS } from '../layout/strings.ts';
import { constantOf } from '../layout/terms.ts';
import { valuesOf } from '../steer.ts';
import type { Claim } from '../text/claims.ts';
import { spellTerm } from '../text/maths.ts';
import { isInStory, type Ledger } from './ledger.ts';

type Span = Claim<'span'>;

/** The first are more likely about a count than about any value, and the others may be. */
const SIZE_NOUN = /개수|갯수|가로|세로/;
const COUNT_NOUN = /의 수|^수$| 수$|횟수|크기/;
/** A map has a few small numbers, which neither the story's amounts nor the number of anything is about. */
const MAP = { top: 4n, cells: 10 };

/** The rules that a span would be for a quantity, if the samples allow them. */
function textsFor(ledger: Ledger, span: Span, quantity: Quantity): string[] | undefined {
  const { key, field } = quantity;
  const isLength = key.startsWith('length(');
  if (isLength && !span.measure) return undefined;
  const texts = SIDES.flatMap((side) => {
    const term = span[side];
    if (term === undefined) return [];
    const limit = spellTerm(term, (name) =>
      ledger.fields(name).find((one) => ledger.layout.before(field).includes(one)),
    );
    const digits = span.measure === 'digits' && !isLength && side === 'high' ? constantOf(term) : undefined;
    if (digits !== undefined) return `${key} < 10^${min(digits, MOST_DIGITS)}`;
    return typeof limit === 'string' ? `${key} ${side === 'low' ? '>=' : '<='} ${limit}` : '';
  });
  return texts.every((text) => ledger.kept(text)) ? texts : undefined;
}

function quantityOf({ layout }: Ledger, field: Field): Quantity | undefined {
  const { name, node } = field;
  const counter = node.kind === 'chars' && 'name' in node.count ? node.count.name : undefined;
  return layout.quantity(node.kind === 'chars' ? (counter ?? `length(${name})`) : name);
}

/** The fields that a span names, perhaps by the noun that came before a name, as in "the cost c". */
function subjectsOf(ledger: Ledger, { names, noun }: Span): Field[] {
  const isNoun = (own: string): boolean => own !== '' && (own === noun || own.endsWith(` ${noun}`));
  const aliases = ledger.reading.claims.flatMap((claim) =>
    claim.kind === 'name' && isNoun(claim.noun) ? claim.name : [],
  );
  const all = names.length > 0 ? names : /^(정?수|값|자연수)$/.test(noun) ? [] : aliases;
  return all.flatMap((name) => [ledger.lengths.get(name) ?? ledger.fields(name)].flat());
}

function addTo(ledger: Ledger, span: Span, quantity: Quantity, isVague: boolean): boolean {
  const texts = textsFor(ledger, span, quantity);
  const isWeak = span.isImplied || isInStory(span);
  const isNeeded = (text: string): boolean =>
    !isWeak || ledger.boundsOf(quantity, text.includes('>') ? 'low' : 'high').length === 0;
  const isCut =
    span.measure === 'digits' && isInteger(quantity.field) && (constantOf(span.high) ?? 0n) > MOST_DIGITS;
  const { name, node } = quantity.field;
  const numeral =
    span.measure === 'digits' && node.kind === 'chars'
      ? [`${name} in "0-9"`, `${name} has no leading zero`]
      : [];
  return (
    texts !== undefined &&
    ledger.add(
      span,
      [...texts.filter(isNeeded), ...numeral.filter((text) => ledger.kept(text))],
      isVague || isCut,
    )
  );
}

/** Adds the spans that name their subjects, and gives the others. */
export function addNamedSpans(ledger: Ledger, spans: readonly Span[]): Span[] {
  return spans.filter((span) => {
    const subjects = subjectsOf(ledger, span).flatMap((field) => quantityOf(ledger, field) ?? []);
    const isLengthName = span.names.some((name) => ledger.lengths.has(name));
    const added = subjects.map((quantity) =>
      addTo(ledger, isLengthName ? { ...span, measure: 'length' } : span, quantity, false),
    );
    if (added.includes(false)) ledger.fail(span);
    return added.length === 0 || (added.includes(false) && !span.isImplied);
  });
}

/** How well a span that names nothing suits a quantity that has no top yet. */
function affinity(ledger: Ledger, span: Span, quantity: Quantity): number {
  const { key, isSize } = quantity;
  if (!textsFor(ledger, span, quantity)) return 0;
  if (key.startsWith('length(')) return 3;
  if (isSize && SIZE_NOUN.test(span.noun)) return 2.5;
  if (isSize) return COUNT_NOUN.test(span.noun) || span.noun === '' || span.isOfAll ? 1 : 0;
  const seen = valuesOf(quantity, ledger.samples);
  const isMap = seen.length > MAP.cells && hull(seen).high <= MAP.top;
  if (isMap && (isInStory(span) || SIZE_NOUN.test(span.noun))) return 0;
  if (span.high?.includes('§')) return 3;
  return span.isImplied ? 0 : 2;
}

/** Each quantity with no top takes the span that suits it best, and of equals the one whose turn it is. */
function shareOut(ledger: Ledger, spans: readonly Span[]): void {
  const open = ledger.layout.quantities.filter((quantity) =>
    ledger.boundsOf(quantity, 'high').every(({ claim, isVague }) => isInStory(claim) && isVague),
  );
  const taken = new Map<Span, { quantity: Quantity; fit: number; hasRival: boolean }[]>();
  for (const quantity of open) {
    const fits = spans
      .map((span) => ({ span, fit: affinity(ledger, span, quantity) }))
      .filter(({ fit }) => fit > 0);
    const best = fits.filter(({ fit }) => fits.every((other) => other.fit <= fit));
    const { span, fit = 0 } = best.find((one) => !taken.has(one.span)) ?? best.at(-1) ?? {};
    const hasRival = best.some((other) => other.span.high !== span?.high);
    if (span) taken.set(span, [...(taken.get(span) ?? []), { quantity, fit, hasRival }]);
  }
  for (const span of spans) {
    const all = taken.get(span) ?? [];
    const best = Math.max(...all.map(({ fit }) => fit));
    const chosen = all.filter(({ fit, quantity }) => fit === best || (span.isOfAll && !quantity.isSize));
    // One bound for things on several lines is a guess, unless it says that it is for all.
    const lines = new Set(chosen.map(({ quantity }) => quantity.field.statement));
    const areLengths = chosen.every(({ quantity }) => quantity.key.startsWith('length('));
    const isVague =
      isInStory(span) ||
      (lines.size > 1 && !span.isOfAll && !areLengths) ||
      chosen.some(({ hasRival }) => hasRival);
    for (const { quantity } of chosen) addTo(ledger, span, quantity, isVague);
    if (chosen.length === 0) ledger.fail(span);
  }
}

export function addUnnamedSpans(ledger: Ledger, spans: readonly Span[]): void {
  const fitsSome = (span: Span): boolean =>
    ledger.layout.quantities.some((quantity) => !quantity.isSize && textsFor(ledger, span, quantity));
  // Among positive numbers, 0 often stands for none.
  const tops = spans
    .filter(({ high }) => high !== undefined)
    .map((span) =>
      span.low === '1' &&
      !fitsSome(span) &&
      fitsSome({ ...span, low: '0' }) &&
      ledger.failed.add(span.sentence)
        ? { ...span, low: '0' }
        : span,
    );
  shareOut(ledger, tops);
  for (const span of spans.filter((one) => one.high === undefined && !isInStory(one))) {
    const open = ledger.layout.quantities.filter(
      (quantity) => ledger.boundsOf(quantity, 'low').length === 0 && textsFor(ledger, span, quantity),
    );
    const values = open.filter(({ isSize }) => !isSize);
    const chosen = values.length > 0 && !span.measure ? values : open;
    const isVague = new Set(chosen.map(({ field }) => field.statement)).size > 1 && !span.isOfAll;
    if (span.isImplied && isVague) continue;
    for (const quantity of chosen) addTo(ledger, span, quantity, isVague);
    if (chosen.length === 0) ledger.fail(span);
  }
}
