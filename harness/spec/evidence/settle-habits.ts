/** Finds out which habits of the samples are rules, by how many inputs a validator passes with each and without it. */
import { hull } from '../../format/language/bounds.ts';
import { habitsOf } from '../habits.ts';
import { parseRule } from '../rules/registry.ts';
import type { Rule } from '../rules/rule.ts';
import type { Spec } from '../spec.ts';
import { valuesOf } from '../steer.ts';
import { isFixedBound, type Known, limits } from './known.ts';
import type { Prober } from './prober.ts';

/** Shares of legal inputs that differ by less than this differ by chance. */
const NOISE = 0.11;
const TIE_CHANCE = 0.9;

/** Keeps just the habits that make more inputs legal. Gives them, and the share of inputs that then are. */
async function usefulAmong(
  legalShare: (rules: Rule[], least?: number) => Promise<number>,
  doubts: readonly Rule[],
  others: readonly Rule[],
): Promise<{ kept: Rule[]; share: number }> {
  let kept = [...doubts];
  let share = await legalShare(kept);
  async function tryInstead(changed: Rule[], least: number): Promise<void> {
    const next = await legalShare(changed, least);
    if (next > 0) [kept, share] = [changed, next];
  }
  // One habit may show its worth only once another is kept.
  for (let before = -1; share > before && share < 1;) {
    before = share;
    for (const rule of others) {
      if (share < 1 && !kept.includes(rule)) await tryInstead([...kept, rule], Math.min(1, share + NOISE));
    }
  }
  const asGood = (): number => (share === 1 ? 1 : Math.max(0, share - NOISE));
  // One habit may be needed only while another is kept, so each gets a second turn.
  for (const rule of [...kept.toReversed(), ...kept.toReversed()]) {
    if (!kept.includes(rule)) continue;
    const rest = kept.filter((one) => one !== rule);
    const laxer = others.filter(
      ({ text }) => text !== rule.text && text === rule.text.replace(/ ([<>]) /, ' $1= '),
    );
    await tryInstead(rest, asGood());
    if (kept.includes(rule) && laxer.length > 0) await tryInstead([...rest, ...laxer], asGood());
  }
  return { kept, share };
}

/** `doubts` are the habits that the guess has kept. Gives the share of inputs that are legal in the end. */
export async function settleHabits(
  spec: Spec,
  prober: Prober,
  { sure, guessed }: Known,
  doubts: readonly Rule[],
): Promise<Known & { share: number }> {
  const { layout, examples } = spec;
  const hasTop = (rules: readonly Rule[], key: string): boolean =>
    rules.some((rule) => limits(rule, key, 'high'));
  const others = habitsOf(layout, examples).filter(
    ({ rule, chance }) => chance < 1 && spec.rules.every((held) => held.rule.text !== rule.text),
  );
  // A value with no top may be under an earlier number, as a city is under the number of cities.
  const possibleTies = others.flatMap(({ rule, chance }) =>
    chance <= TIE_CHANCE && rule.names.length === 2 && !/\bi\b/.test(rule.text) ? rule : [],
  );
  const ties = layout.quantities
    .filter(({ key, isSize }) => !isSize && !hasTop([...sure, ...doubts], key))
    .flatMap(({ key }) => possibleTies.findLast((rule) => limits(rule, key, 'high')) ?? []);
  const habits = [...doubts, ...ties];

  // Such a tie shows only if the value is free to go past it.
  const tied = layout.quantities.filter(({ key }) => hasTop(habits, key));
  const isTopOf = (rule: Rule, quantities: typeof tied): boolean =>
    quantities.some(({ key }) => limits(rule, key, 'high'));
  const base = [...sure, ...guessed.filter((rule) => !isTopOf(rule, tied))];
  const withTops = (rules: Rule[]): Rule[] => [
    ...rules,
    ...tied
      .filter(({ key }) => !hasTop(rules, key))
      .map((one) => parseRule(`${one.key} <= ${10n * hull([1n, ...valuesOf(one, examples)]).high}`, layout)),
  ];
  const { kept, share } = await usefulAmong(
    (rules, least) => prober.legalShare(withTops([...base, ...rules]), least),
    habits,
    others.toSorted((a, b) => a.chance - b.chance).map(({ rule }) => rule),
  );
  const stillTied = tied.filter(({ key }) => hasTop(kept, key));
  const rest = guessed.filter((rule) => !isFixedBound(rule) || !isTopOf(rule, stillTied));
  return share > 0
    ? { sure: [...sure, ...kept], guessed: rest, share }
    : { sure, guessed: [...rest, ...kept], share };
}
