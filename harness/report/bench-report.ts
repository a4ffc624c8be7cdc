import {
  type BenchResult,
  type BenchSolution,
  ranking,
  type Ratio,
  ratiosOfQuickest,
  tellingRatio,
} from '../model/bench-result.ts';
import { nameWithLanguage, timeOf } from '../model/run-result.ts';
import { formatMemory } from '../util/units.ts';
import {
  describeColumns,
  describeExponent,
  describeMethod,
  describeRatio,
  preciseTime,
  speedUpOf,
} from './bench-words.ts';
import {
  type Block,
  type DetailBlock,
  type Headline,
  muted,
  type NextStep,
  nextStep,
  notes,
  type Report,
  type Strips,
  strong,
  type TableBlock,
  TONES,
  type Words,
} from './blocks.ts';
import { runFieldsOf, verdictInWords } from './fields.ts';

/** The words of the commands that go on from a bench. */
export interface BenchCommands {
  again: string[];
  longer: string[];
  stress(file: string): string[];
  /** There is none for a generated input, which no other command can name. */
  profile(file: string, caseName: string): string[] | undefined;
}

function timings(result: BenchResult): TableBlock {
  const rows = ranking(result).map(({ timeMs, ownMs, memoryKb, limits, ...solution }): Words[] => [
    nameWithLanguage(solution),
    { text: preciseTime(timeMs), share: result.growth ? null : timeMs && timeMs / limits.timeMs },
    preciseTime(ownMs),
    formatMemory(memoryKb),
  ]);
  const empties = result.baselines.map(({ language, timeMs }) => [
    muted(`(empty ${language})`),
    muted(preciseTime(timeMs)),
  ]);
  return {
    kind: 'table',
    header: ['solution', 'time', 'own', 'memory'],
    rows: [...rows, ...empties],
    alignment: 'lrrr',
  };
}

function roundStrips(result: BenchResult): Strips {
  const rows = ranking(result).map(({ name, roundsMs, timeMs }) => ({
    label: name,
    dots: roundsMs.map((x) => ({ x })),
    figure: { x: timeMs ?? 0 },
  }));
  return {
    kind: 'strips',
    title: 'The time of each round: ● is the median',
    axis: 'time (ms)',
    areTimes: true,
    rows,
  };
}

function ratioStrips({ comparisons }: BenchResult): Strips[] {
  const rows = comparisons.flatMap((comparison) => {
    const speedUp = speedUpOf(comparison);
    return speedUp
      ? { label: `${speedUp.quicker} against ${speedUp.slower}`, dots: [], figure: speedUp }
      : [];
  });
  const title = 'Ratios and their intervals: one that crosses 1 names no winner';
  return rows.length > 0 ? [{ kind: 'strips', title, axis: 'times as fast', rule: 1, rows }] : [];
}

function unranked(
  { name, failure }: BenchSolution,
  { previews, guessedFailures }: BenchResult,
): DetailBlock[] {
  if (!failure) return [];
  const place = failure.name ? [' on ', strong(failure.name)] : [];
  const fields = runFieldsOf(
    failure,
    previews.find((preview) => preview.name === failure.name),
  );
  return [
    {
      kind: 'detail',
      tone: failure.doubt || guessedFailures.includes(failure.name) ? 'unsure' : 'fail',
      title: [strong(name), ` is not ranked: ${verdictInWords(failure)}`, ...place],
      fields,
    },
  ];
}

function headlineOf(result: BenchResult, telling: Ratio | undefined): Headline {
  const { solutions, growth, cases } = result;
  const [first, ...others] = ranking(result);
  const own = ratiosOfQuickest(result);
  const isWinner = own.length > 1 && own.length === others.length && own.every(({ faster }) => faster);
  const failed = solutions.flatMap(({ name, failure }) =>
    failure ? `${name} gets ${failure.verdict} and is not ranked. ` : [],
  );
  const alone = first ? [strong(first.name), ` takes ${preciseTime(first.timeMs)}.`] : ['Nothing was timed.'];
  const isOnlyStartUp = result.isOnlyStartUp && !telling?.regression;
  const standing = [
    growth && first ? `At size ${cases.at(-1)}: ` : '',
    ...(first && isWinner && !telling?.regression ? [strong(first.name), ' is the fastest. '] : []),
    ...(telling ? describeRatio(telling) : alone),
  ];
  return {
    kind: 'headline',
    tone: TONES[result.outcome],
    words: [...failed, ...(isOnlyStartUp ? ['Only start-up was timed, as the inputs are tiny.'] : standing)],
  };
}

function slowestCaseOf({ samples }: BenchSolution): string {
  return samples.toSorted((a, b) => (timeOf(b) ?? 0) - (timeOf(a) ?? 0))[0]?.case ?? '';
}

function nextStepOf(result: BenchResult, telling: Ratio | undefined, commands: BenchCommands): NextStep {
  const isCurrent = ({ revision }: BenchSolution): boolean => revision === null;
  const failed = result.solutions.filter(isCurrent).find(({ failure }) => failure);
  if (failed?.failure && result.guessedFailures.includes(failed.failure.name)) {
    const caution = 'check the input against the statement. It comes from a guess, and may be illegal.';
    return nextStep(`${caution} To look for a small one`, commands.stress(failed.path));
  }
  const slowest = ranking(result).findLast(isCurrent);
  if (failed || !slowest) return nextStep('fix what fails, and time it again', commands.again);
  if (result.isOnlyStartUp) {
    const cure = 'add a large case, or write the full bounds under "format:" in the case file';
    return nextStep(`${cure}, and time it again`, commands.again);
  }
  if (telling && !telling.faster) return nextStep('tell a smaller difference', commands.longer);
  const profile = commands.profile(slowest.path, slowestCaseOf(slowest));
  return profile
    ? nextStep('see where the time goes', profile)
    : nextStep('find an input to profile', [...commands.stress(slowest.path), '--slowest']);
}

export function benchReport(result: BenchResult, commands: BenchCommands): Report {
  const { problem, solutions, comparisons, growth, generated } = result;
  const telling = tellingRatio(result);
  const headline = headlineOf(result, telling);
  const isTimed = ranking(result).length > 0;
  const otherRatios = comparisons.filter((one) => one !== telling).map(describeRatio);
  const blocks: Block[] = [
    ...solutions.flatMap((solution) => unranked(solution, result)),
    ...(isTimed ? [timings(result), roundStrips(result)] : []),
    ...(result.isOnlyStartUp ? [] : [...notes(otherRatios, 'list'), ...ratioStrips(result)]),
    ...(growth
      ? [{ kind: 'curves', title: 'Own time by size, both on log scales', curves: growth } as const]
      : []),
    ...notes(
      (growth ?? []).map((curve) => [strong(curve.name), `: ${describeExponent(curve)}.`]),
      'list',
    ),
    ...notes(
      generated.map(
        ({ name, shape }) => `${name} was generated at full size${shape ? `, with ${shape}` : ''}.`,
      ),
      'aside',
    ),
    ...notes(isTimed ? [describeColumns(result)] : [], 'aside'),
    nextStepOf(result, telling, commands),
  ];
  const heading = { text: problem, facts: describeMethod(result) };
  return {
    title: `judge bench ${problem}`,
    headline,
    sections: [{ blocks: [headline] }, { heading, blocks }],
  };
}
