import type { Random } from '../../model/random.ts';
import { max } from '../bounds.ts';
import { largestSize } from '../generate.ts';
import type { Draft } from './draft.ts';
import { seenBounds } from './field.ts';
import { type Ask, Prober } from './prober.ts';
import { tiesAmong } from './ties.ts';

/** Finds a draft's true bounds, and drops the traits of the samples that the validator does not ask for. */
export async function applyValidator(draft: Draft, ask: Ask, random: Random): Promise<void> {
  const prober = new Prober(draft, ask, random);
  const fields = draft.fields.filter(({ role }) => role !== 'vertex');
  const [values, sizes] = [
    fields.filter(({ role }) => role === 'value'),
    fields.filter(({ role }) => role !== 'value'),
  ];
  for (const field of sizes) field.least = seenBounds(field).low;
  const ties = tiesAmong(draft.fields);
  // Each of these is dropped below if the validator does not ask for it.
  for (const { field, change } of ties) Object.assign(field, change);
  const share = await prober.legalShare(40, { size: 6, mode: 'varied' });
  if (share === 0) return;

  const least = share === 1 ? 1 : share - 0.1;
  prober.expect(share);
  for (const field of new Set([...sizes, ...ties.map(({ head }) => head)])) await prober.findLow(field);
  // With a count of 0, the value that is being tried would not be in the input.
  const mayBeEmpty = sizes.filter((field) => field.least === 0n);
  for (const field of mayBeEmpty) field.least = 1n;
  for (const field of fields) {
    const { high } = seenBounds(field);
    if (field.floor) await prober.tryChange(field, { floor: undefined }, least);
    if (field.ceiling) {
      await prober.tryChange(field, { ceiling: undefined, most: max(high, field.most ?? high) }, least);
    }
  }
  for (const trait of draft.traits.filter(({ isOn }) => isOn)) {
    await prober.tryChange(trait, { isOn: false }, least);
  }
  for (const field of values) await prober.findLow(field);
  for (const field of values.filter(({ ceiling }) => !ceiling)) await prober.findHigh(field);
  // A count that is not stated is often one of whole tests, which are the slowest to try.
  const quickFirst = sizes.toSorted((a, b) => Number(a.role === 'length') - Number(b.role === 'length'));
  for (const field of [...quickFirst, ...values.filter(({ ceiling }) => ceiling)]) {
    await prober.findHigh(field);
  }

  for (const field of mayBeEmpty) field.least = 0n;

  // Counts that are each legal at their largest may still have a limit on their sum.
  const fullShare = (): Promise<number> =>
    prober.legalShare(1, { size: largestSize(draft.toFormat()), mode: 'full' });
  for (const field of sizes.filter(
    ({ role, seen }, index) => role === 'count' && index > 0 && seen.length > 1,
  )) {
    if (prober.isPartial || (await fullShare()) > 0) break;
    draft.sums.set(field, draft.boundsOf(field.id).high);
    if ((await fullShare()) === 0) draft.sums.delete(field);
  }
}
