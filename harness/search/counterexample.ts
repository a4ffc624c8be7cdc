import { bytesOf } from '../compare/bytes.ts';
import { diagnose } from '../verdicts/diagnose.ts';
import { type PreparedCase, withCase } from '../verdicts/prepared-case.ts';
import type { Counterexample, Suspicion, SuspicionKind } from '../model/stress-result.ts';
import { previewOf } from '../helpers/preview.ts';
import { textOf } from '../util/text.ts';
import { type Finding, isOverLimit } from './evaluation.ts';
import type { Shrunk } from './find-smallest.ts';
import { keepInput } from './keep-input.ts';
import { questionAbout } from './question.ts';
import { standingOf } from '../helpers/legality.ts';
import type { Setup } from './setup.ts';

/** A longer input is of more use as a file than on the screen. */
const LONG_INPUT = 256;
/** The user has waited for the search already, so only a short limit is run past, to see whether a TLE is close. */
const TLE_PATIENCE_MS = 4000;

/** Adds to a finding what it takes to understand it: the line of a crash, the test, and a picture. */
export async function counterexampleOf(
  setup: Setup,
  original: Finding,
  { finding, shrunk, isThroughGuess }: Shrunk,
  isReference: boolean,
  curing?: readonly string[],
): Promise<Counterexample> {
  const { context } = setup;
  const { contestant, judgement, expected, actual } = finding;
  const { data, origin, isRemembered = false } = finding.input;
  const input = textOf(data);
  const output = expected === null ? undefined : { text: expected };
  const lookInto = (prepared: PreparedCase) =>
    diagnose(context, contestant.solution, prepared, judgement, TLE_PATIENCE_MS);
  const diagnosed = await withCase(context, { input: data, output }, lookInto, { asksReference: false });
  const { verdict, reason, doubt, detail = {} } = diagnosed;
  const shown = { name: 'counterexample', input: { text: input }, output };
  const standing = await setup.standingOf(finding);
  const { spec } = setup.makers;
  // What a stored case or a generator has given is legal, but what it was shrunk to may not be.
  const isBorrowed =
    finding !== original && standing.legality === 'stated' && finding.input.maker !== 'format';
  const isUnvouched =
    isBorrowed &&
    (isThroughGuess ||
      (await standingOf(context, spec, { maker: 'format', text: input })).legality !== 'stated');
  return {
    solution: contestant.solution.name,
    verdict,
    reason,
    doubt,
    contradiction: finding.contradiction ?? null,
    isReference,
    input,
    expected,
    actual,
    inputFile: input.length > LONG_INPUT || isOverLimit(verdict) ? keepInput(input) : null,
    origin,
    ...questionAbout(spec, standing, input, expected, curing),
    isRemembered,
    shape: finding.input.shape ?? null,
    originalBytes: bytesOf(original.input.data).size,
    ...(isUnvouched && { original: textOf(original.input.data) }),
    shrunk,
    detail,
    preview: await previewOf(context, shown, { lines: isOverLimit(verdict) ? 8 : 40 }),
  };
}

export async function suspicionOf(
  setup: Setup,
  kind: SuspicionKind,
  original: Finding,
  shrunk: Shrunk,
): Promise<Suspicion> {
  const found = await counterexampleOf(setup, original, shrunk, false);
  const {
    solution,
    input,
    inputFile,
    origin,
    legality,
    unreadRules,
    brokenRules,
    originalBytes,
    detail,
    preview,
  } = found;
  const message = detail.message ?? '';
  const whence = { origin, legality, unreadRules, brokenRules, originalBytes, shrunk: found.shrunk };
  return { solution, kind, input, message, inputFile, ...whence, detail, preview };
}
