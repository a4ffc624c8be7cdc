import { defineConfig } from 'oxlint';

/** The folders of harness/, from the top down. One may import only from the rows below its own. */
const LAYERS = [
  ['cli'],
  ['report'],
  ['commands/bench', 'commands/bundle', 'commands/doctor', 'commands/exec', 'commands/import'],
  ['commands/run', 'search'],
  ['verdicts/judging'],
  ['problems/helpers'],
  ['programs/runners'],
  ['programs/session'],
  ['problems/workspace'],
  ['problems/config'],
  ['problems/sites'],
  ['programs/languages', 'verdicts/compare', 'format'],
  ['programs/launcher'],
  ['util'],
  ['model'],
];

/** @type {(files: string, regex: string, message: string) => import('oxlint').OxlintOverride} */
function forbid(files, regex, message) {
  return {
    files: [files],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

/** Matches a path into one of some folders, from inside its group or from outside. @param {string[]} folders */
function pathInto(folders) {
  const names = folders.map((folder) => folder.replace(/^\w+\//, '($&)?'));
  return `^(\\.\\./)+(${names.join('|')})/`;
}

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((folder) => {
    // Reports must not reach past the data that they are given.
    const end = folder === 'report' ? LAYERS.findIndex(([name]) => name === 'util') : index + 1;
    const forbidden = LAYERS.slice(0, end).flat();
    const others = forbidden.filter((other) => other !== folder);
    return forbid(`harness/${folder}/**`, pathInto(others), 'See LAYERS in oxlint.config.js.');
  }),
);

export default defineConfig({
  plugins: ['typescript', 'import', 'oxc', 'vitest'],
  categories: { correctness: 'error' },
  ignorePatterns: ['dist'],
  rules: {
    curly: ['error', 'multi-line'],
    eqeqeq: 'error',
    'prefer-const': 'error',
    'import/no-cycle': ['error', { ignoreTypes: false }],
    'typescript/no-explicit-any': 'error',
    'typescript/no-non-null-assertion': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    'vitest/expect-expect': ['error', { assertFunctionNames: ['expect', 'expectValid'] }],
    'vitest/valid-expect': ['error', { maxArgs: 2 }],
  },
  overrides: [
    ...layerRules,
    forbid('solutions/**', '^(\\.|judge-harness)', 'A solution is one self-contained file.'),
    { files: ['**/*.test.ts'], rules: { 'no-restricted-imports': 'off' } },
  ],
});
