import path from 'node:path';
import picomatch from 'picomatch';
import * as z from 'zod';
import type { Language } from '../languages/language.ts';
import type { Verdict } from '../model/verdict.ts';
import { extensionOf } from '../util/paths.ts';
import { freeName } from '../workspace/add-cases.ts';
import type { ImportedSettings, Tree } from './imported.ts';
import { programsIn, unsupported } from './kattis-programs.ts';
import { safeFileName, yamlIn } from './tree.ts';

/** Kattis has no MLE: that is a run-time error there. A program that prints for ever may meet the output limit first. */
const VERDICTS: Partial<Record<string, Verdict[]>> = {
  AC: ['AC'],
  WA: ['WA', 'OLE'],
  TLE: ['TLE', 'OLE'],
  RTE: ['RE', 'MLE'],
  CE: ['CE'],
};

/** The Kattis verdicts that each folder of submissions stands for, under the names that packages use. */
const FOLDERS: [names: RegExp, verdicts: string[]][] = [
  [/^(accepted|correct)$/, ['AC']],
  [/^(wrong_answer|no_output|output_limit(_exceeded)?)$/, ['WA']],
  [/^time_?limit(_exceeded)?$/, ['TLE']],
  [/^(run(_?time)?_(error|exception)|memory_limit(_exceeded)?)$/, ['RTE']],
  [/^compiler?_error$/, ['CE']],
  [/^brute_force$/, ['TLE', 'RTE']],
  [/^(rejected|partially_accepted)$/, ['WA', 'TLE', 'RTE']],
];

/** A reference should be quick, and a compiled one cannot turn out to need a missing package. */
const BEST_REFERENCES = ['.cpp', '.cc', '.c', '.rs', '.go', '.java', '.js'];

const verdictList = z.array(z.string()).optional();
const rulesSchema = z.record(
  z.string(),
  z.union([z.object({ permitted: verdictList, required: verdictList }), z.string()]),
);

interface Declared {
  verdicts: string[];
  /** Whether another failure may come before the one that is declared. */
  allowsOthers: boolean;
}

/** In a legacy package, a submission that crashes or is too slow may give wrong answers too. */
function declaredFor(
  name: string,
  rules: z.output<typeof rulesSchema>,
  isLegacy: boolean,
): Declared | undefined {
  const rule = Object.entries(rules)
    .flatMap(([glob, value]) =>
      typeof value === 'object' && glob !== '' && picomatch([glob, `${glob}/**`])(name) ? value : [],
    )
    .findLast(({ required, permitted }) => required ?? permitted);
  if (rule) {
    return { verdicts: rule.required ?? rule.permitted ?? [], allowsOthers: rule.required !== undefined };
  }
  const folder = name.split('/')[0]?.toLowerCase().replaceAll('-', '_') ?? '';
  const verdicts = FOLDERS.find(([names]) => names.test(folder))?.[1];
  return verdicts && { verdicts, allowsOthers: isLegacy && /^(TLE|RTE)$/.test(verdicts.join()) };
}

/** Accepted submissions become variants, and the others known-wrong ones with the verdicts that they declare. */
export function readSubmissions(tree: Tree, languages: readonly Language[], isLegacy: boolean) {
  const rules = yamlIn(tree, 'submissions/submissions.yaml').parse(rulesSchema);
  const folders = new Set(tree.names.flatMap((name) => /^(submissions\/[^/]+)\//.exec(name)?.[1] ?? []));
  const solutions = new Map<string, Buffer>();
  const expect: NonNullable<ImportedSettings['expect']> = {};
  const [taken, leftOut]: [Set<string>, string[]] = [new Set(), []];

  for (const program of [...folders].toSorted().flatMap((folder) => programsIn(tree, folder, languages))) {
    const declared = declaredFor(program.name.slice('submissions/'.length), rules, isLegacy);
    if (!declared || !program.main || program.files.length > 1) {
      leftOut.push(declared ? unsupported(program) : `${program.name}: its folder declares no verdict`);
      continue;
    }
    const isRight = declared.verdicts.join() === 'AC';
    const { name: stem, ext } = path.posix.parse(safeFileName(program.main).replace(/\.C$/, '.cpp'));
    const name = `${isRight ? '' : 'wrong/'}${freeName(`${ext}/${stem}`, taken).split('/')[1]}${ext}`;
    solutions.set(name, tree.read(program.main));
    const verdicts = [...new Set(declared.verdicts.flatMap((verdict) => VERDICTS[verdict] ?? []))];
    if (!isRight) expect[name] = declared.allowsOthers ? { some: verdicts } : verdicts;
  }
  const rank = (name: string): number => BEST_REFERENCES.indexOf(extensionOf(name)) + 1 || Infinity;
  const references = [...solutions.keys()]
    .filter((name) => !(name in expect))
    .sort((a, b) => rank(a) - rank(b) || 0);
  return { solutions, expect, references, leftOut };
}
