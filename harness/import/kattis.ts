import path from 'node:path';
import * as z from 'zod';
import { amount } from '../config/schema-parts.ts';
import { findPairs, type Pair } from '../workspace/pairs.ts';
import {
  type HelperSetting,
  NO_CHECKER,
  NO_INTERACTOR,
  spellLimits,
  type Tree,
  type TreeImporter,
} from './imported.ts';
import { copyProgram, programOf, programsIn, readSubmissions, unsupported } from './kattis-programs.ts';
import { casesIn, yamlIn } from './tree.ts';

const DEFAULT_MEGABYTES = 2048;

const words = z.union([
  z.string().transform((text) => text.split(/\s+/).filter(Boolean)),
  z.array(z.string()),
]);
/** A YAML key with nothing under it reads as empty text. */
const blank = z.literal('').transform(() => undefined);

const problemSchema = z.object({
  name: z
    .union([
      z.string(),
      z.record(z.string(), z.string()).transform((names) => names.en ?? Object.values(names)[0]),
    ])
    .optional(),
  type: words.optional(),
  validation: words.optional(),
  validator_flags: words.optional(),
  limits: z.union([blank, z.object({ time_limit: amount.optional(), memory: amount.optional() })]).optional(),
});

/** Input validators may each have arguments of their own, as a map. */
const ownArgs = z.union([words, z.record(z.string(), z.unknown()).transform(() => null)]).optional();
const groupSchema = z
  .object({
    output_validator_flags: words.optional(),
    output_validator_args: words.optional(),
    input_validator_flags: ownArgs,
    input_validator_args: ownArgs,
  })
  .transform((group) => ({
    output: group.output_validator_args ?? group.output_validator_flags,
    input:
      group.input_validator_args === undefined ? group.input_validator_flags : group.input_validator_args,
  }));

/** The distinct lists of validator arguments, commonest first. A case has its own, or its nearest group's. */
function argumentLists(tree: Tree, pairs: readonly Pair[], side: 'input' | 'output'): (string[] | null)[] {
  const configs = new Map(
    tree.names
      .filter((name) => /^data\/.*\.yaml$/.test(name))
      .map((name) => [name, yamlIn(tree, name).parse(groupSchema)[side]]),
  );
  const counts = new Map<string, number>();
  for (const { input } of pairs) {
    const folders = input
      .split('/')
      .map((_, depth, parts) => parts.slice(0, depth).join('/'))
      .reverse();
    const places = [
      input.replace(/\.in$/, '.yaml'),
      ...folders.flatMap((folder) => [`${folder}/test_group.yaml`, `${folder}/testdata.yaml`]),
    ];
    const found = places.map((place) => configs.get(place)).find((args) => args !== undefined);
    const key = JSON.stringify(found === undefined ? [] : found);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([key]) => JSON.parse(key));
}

export const kattis: TreeImporter = {
  kind: 'a Kattis package',
  recognises: ({ names }) => names.includes('problem.yaml'),
  read(tree, languages) {
    const problem = yamlIn(tree, 'problem.yaml').parse(problemSchema);
    const traits = [...(problem.type ?? []), ...(problem.validation ?? [])];
    const isInteractive = traits.includes('interactive');
    const { pairs, strays } = findPairs(
      tree.names.filter((name) => /^data\/(sample|secret)\/.*\.(in|ans)$/.test(name)),
    );
    const { solutions, expect, leftOut } = readSubmissions(tree, languages);
    const programs = new Map<string, Buffer>();
    const helper = (program: string, args: string[]): HelperSetting => ({
      program,
      protocol: 'kattis',
      ...(args.length > 0 && { args }),
    });

    const [outputArgs, inputArgs] = [
      argumentLists(tree, pairs, 'output'),
      argumentLists(tree, pairs, 'input'),
    ];
    const flags = [...(problem.validator_flags ?? []), ...(outputArgs[0] ?? [])];
    const [judge] = [
      programOf(tree, 'output_validator', languages),
      ...(traits.includes('custom') ? programsIn(tree, 'output_validators', languages) : []),
    ].filter(({ files }) => files.length > 0);
    const decider = judge?.main === undefined ? undefined : helper(copyProgram(tree, judge, programs), flags);
    const lacksDecider = !decider && (judge !== undefined || isInteractive || traits.includes('custom'));

    const validators: HelperSetting[] = [];
    for (const validator of ['input_validators', 'input_format_validators'].flatMap((folder) =>
      programsIn(tree, folder, languages),
    )) {
      if (validator.main === undefined) leftOut.push(unsupported(validator));
      else if (inputArgs.length > 1 || inputArgs[0] === null) {
        leftOut.push(`${validator.name}: its arguments differ from group to group`);
      } else validators.push(helper(copyProgram(tree, validator, programs), inputArgs[0] ?? []));
    }

    const seconds = problem.limits?.time_limit;
    const notes: [boolean, string][] = [
      [
        lacksDecider,
        judge
          ? `${unsupported(judge)}, so an output that differs is OK, not WA`
          : isInteractive
            ? NO_INTERACTOR
            : NO_CHECKER,
      ],
      [!seconds, 'the time limit, which this package leaves to be measured: the default of 2 s applies'],
      [outputArgs.length > 1, 'the output validator arguments of some groups: all cases use the commonest'],
      [traits.includes('scoring') || traits.includes('score'), 'scores: every case must pass'],
      [
        traits.includes('multi-pass') || traits.includes('submit-answer'),
        'the rules of its type: each case is run once, on stdin',
      ],
      [tree.names.some((name) => name.startsWith('include/')), 'include/: solutions are built alone'],
    ];
    const named = pairs.map((pair) => ({ ...pair, name: path.posix.relative('data', pair.name) }));
    return {
      id: tree.name,
      settings: {
        title: problem.name,
        limits: {
          ...spellLimits(seconds && Math.round(seconds * 1000), problem.limits?.memory ?? DEFAULT_MEGABYTES),
          languageBonus: false,
        },
        compare: decider
          ? undefined
          : lacksDecider
            ? 'special'
            : flags.length > 0
              ? { kattis: flags.join(' ') }
              : 'kattis',
        [isInteractive ? 'interactor' : 'checker']: decider,
        validators,
        reference: [...solutions.keys()].find((name) => !(name in expect)),
        expect,
      },
      cases: () => casesIn(tree, named),
      programs,
      solutions,
      leftOut: [
        ...notes.flatMap(([applies, note]) => (applies ? note : [])),
        ...strays.map((name) => `${name}: it has no input`),
        ...leftOut,
      ],
    };
  },
};
