/** Finds the bounds that a validator does not name, by asking it about ever further values. */
import { hull } from '../../format/language/bounds.ts';
import { constant } from '../../format/language/expression.ts';
import { type Quantity, type Side, SIDES } from '../input/layout.ts';
import { spellBound } from '../rules/bound.ts';
import { parseRule, tryRule } from '../rules/registry.ts';
import type { Rule } from '../rules/rule.ts';
import type { Spec } from '../spec.ts';
import { valuesOf } from '../steer.ts';
import { furthest } from './furthest.ts';
import { isFixedBound, type Known, limits } from './known.ts';
import type { Prober } from './prober.ts';

const FARTHEST = { value: 10n ** 19n, size: 2_000_000n };

async function boundOf(
  { layout, examples }: Spec,
  prober: Prober,
  { sure, guessed }: Known,
  quantity: Quantity,
  side: Side,
): Promise<Rule | undefined> {
  const { key, isSize } = quantity;
  const free = [...sure, ...guessed].filter((rule) => rule.bound?.key !== key || !isFixedBound(rule));
  // Where the tops that are still guesses leave no room for the value, they give way.
  const sizes = layout.quantities
    .filter((one) => one.isSize && guessed.some((rule) => limits(rule, one.key, 'high')))
    .flatMap((one) => (one === quantity ? [] : one.key));
  const roomy = [
    ...free.filter((rule) => sure.includes(rule) || !sizes.includes(rule.bound?.key ?? '')),
    ...sizes
      .flatMap((size) => [`${size} >= 1`, `${size} <= ${FARTHEST.size}`])
      .map((text) => parseRule(text, layout)),
  ];
  const seen = valuesOf(quantity, examples);
  const reach = isSize ? (side === 'low' ? 0n : FARTHEST.size) : FARTHEST.value;
  const found = await furthest(
    seen.length > 0 ? hull(seen)[side] : 1n,
    side === 'low' ? -1n : 1n,
    reach,
    (value) => prober.allows([free, roomy], quantity, side, value),
  );
  const limit = found ?? (reach === 0n ? 0n : undefined);
  return limit === undefined ? undefined : parseRule(spellBound(quantity, [side], constant(limit)), layout);
}

export async function findBounds(spec: Spec, prober: Prober, known: Known): Promise<Known> {
  const { quantities } = spec.layout;
  let { sure, guessed } = known;
  for (const side of SIDES) {
    // Values come before sizes, whose inputs are slow to make. A bottom may be held up by that of a later value.
    const inTurn = side === 'low' ? quantities.toReversed() : quantities;
    for (const quantity of inTurn.toSorted((a, b) => Number(a.isSize) - Number(b.isSize))) {
      const isOwn = (rule: Rule): boolean => limits(rule, quantity.key, side);
      const rest = guessed.filter((rule) => !isOwn(rule));
      const isKnown = sure.some(isOwn);
      const rule =
        isKnown || prober.isLate
          ? undefined
          : await boundOf(spec, prober, { sure, guessed: rest }, quantity, side);
      if (isKnown) guessed = rest;
      if (!rule || prober.isOverdue) continue;
      [sure, guessed] =
        side === 'high' && prober.isPartial ? [sure, [...rest, rule]] : [[...sure, rule], rest];
    }
  }
  return { sure, guessed };
}

/** Counts that are each legal at their largest may still have a limit on their sum. Three tests at their largest are over it. */
export async function sumsAmong({ layout }: Spec, prober: Prober, rules: readonly Rule[]): Promise<Rule[]> {
  const [first, ...others] = layout.quantities;
  const few = first && [...rules, parseRule(`${first.key} <= 3`, layout)];
  const isLegal = async (more: Rule[]): Promise<boolean> =>
    (
      await prober.legalAmong(
        prober.inputsOf([...(few ?? []), ...more], [{ size: Number(FARTHEST.size), mode: 'full' }]),
      )
    ).length > 0;
  for (const { key } of others.filter(
    ({ isSize, field }) => isSize && field.loops.length === 1 && field.node.kind === 'int',
  )) {
    const top = rules.find((rule) => limits(rule, key, 'high') && isFixedBound(rule));
    const sum = top && tryRule(top.text.replace(key, `sum(${key})`), layout);
    if (sum && !(await isLegal([])) && (await isLegal([sum]))) return [sum];
  }
  return [];
}
