/**
 * How often a guessed format makes legal inputs: from a problem's page alone, and with its validator too.
 * Run: npx tsx scripts/benchmarks/formats.ts WORKSPACE VALIDATORS
 *
 * The folder VALIDATORS has a built testlib validator for each problem, named by its id.
 */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { median } from 'simple-statistics';
import type { Sizing } from '../../harness/format/dice.ts';
import { generate, largestSize } from '../../harness/format/generate.ts';
import { formatOf, resolve } from '../../harness/format/guess/resolve.ts';
import { applyValidator } from '../../harness/format/guess/validator/from-validator.ts';
import { isFullRecipe, themesOf } from '../../harness/format/shapes/recipes.ts';
import type { Format } from '../../harness/model/format.ts';
import { samplesOf } from '../../harness/problems/helpers/format-of.ts';
import { openProblem } from '../../harness/problems/workspace/select.ts';
import { openWorkspace } from '../../harness/problems/workspace/workspace.ts';
import { seededRandom } from '../../harness/util/stats/random.ts';
import { printMachine, printTarget } from './setup.ts';

const [folder = '.', validators = '.'] = process.argv.slice(2).map((typed) => path.resolve(typed));
const SMALL = Array.from({ length: 40 }, (_, at): Sizing => ({ size: 1 + (at % 8), mode: 'varied' }));
const FULL_TRIES = 3;

function reasonAgainst(id: string, input: string): string | undefined {
  const { status, stderr } = spawnSync(path.join(validators, id), { input, encoding: 'utf8' });
  return status === 0 ? undefined : stderr;
}

/** How many small inputs are legal, and whether one of full size is, with no bound left to a guess. */
function scoreOf(id: string, format: Format | undefined): { legal: number; reachesBounds: boolean } {
  if (!format) return { legal: 0, reachesBounds: false };
  const isLegal = (sizing: Sizing, stream: number): boolean => {
    const input = generate(format, seededRandom(1, stream), sizing);
    return typeof input === 'string' && reasonAgainst(id, input) === undefined;
  };
  const recipes = themesOf(format).filter((recipe) => isFullRecipe(format, recipe));
  const full = recipes
    .slice(0, FULL_TRIES)
    .map((recipe): Sizing => ({ size: largestSize(format), mode: 'full', recipe }));
  return {
    legal: SMALL.filter(isLegal).length,
    reachesBounds: !format.hasGuessedBounds && full.some(isLegal),
  };
}

printMachine();
const workspace = openWorkspace({ cwd: folder });
const ids = fs.readdirSync(`${folder}/cases`).map((name) => path.parse(name).name);
const rows = [];
for (const id of ids) {
  const problem = openProblem(workspace, id, () => {});
  const samples = samplesOf(problem);
  const draft = resolve(samples, problem.statement);
  const stated = draft && formatOf(draft, samples);
  const byPage = scoreOf(id, stated);
  const start = performance.now();
  if (draft) {
    await applyValidator(
      draft,
      async (inputs) => inputs.map((input) => reasonAgainst(id, input)),
      seededRandom(1),
    );
  }
  const seconds = (performance.now() - start) / 1000;
  const byValidator = scoreOf(id, (draft && formatOf(draft, samples)) ?? stated);
  rows.push({ byPage, byValidator, seconds });
  console.log(id, JSON.stringify({ byPage, byValidator }), `${seconds.toFixed(1)} s`);
}

const byPage = rows.filter((row) => row.byPage.legal === SMALL.length && row.byPage.reachesBounds).length;
const byValidator = rows.filter((row) => row.byValidator.legal > 0 && row.byValidator.reachesBounds).length;
const times = rows.map(({ seconds }) => seconds);
const quick = times.filter((seconds) => seconds <= 2).length;
printTarget('the page alone', `${byPage} of ${ids.length}`, '75%', byPage >= 0.75 * ids.length);
printTarget('with the validator', `${byValidator} of ${ids.length}`, '90%', byValidator >= 0.9 * ids.length);
printTarget(
  'validators read in 2 s',
  `${quick} of ${ids.length}, median ${median(times).toFixed(1)} s`,
  'all',
  quick === ids.length,
);
