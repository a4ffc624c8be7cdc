/** How each release is used. Its facts are filed under these words, so a release's list never changes. */
export interface Uses {
  /** The commands whose flags are listed. */
  commands: string[];
  /** Run in this order, in one copy of the workspace. */
  uses: string[];
  /** Files that those uses write. */
  written: string[];
  /** For the exported `run`. */
  options: import('../harness/index.ts').RunOptions;
}

const V1_SOURCES = 'page.html companion.json interactive.json cph/.cph/local.prob pairs package 1001'.split(
  ' ',
);

const v1: Uses = {
  commands: 'run bundle bench stress show new import listen export doctor'.split(' '),
  uses: [
    'run --wrong --json',
    'run every-key --case small --jobs 1 --lang c99 --node node --junit junit.xml --html run.html --json',
    'run solutions/every-key/sum.js --cases cases/every-key --json',
    'run no-such-problem',
    'bundle solutions/every-key/sum.js --problem 1000 --target js --node-version 18 -o Main.js',
    'bundle solutions/every-key/wrong/past-nine.js',
    'bundle solutions/every-key/wrong/past-nine.js --force',
    'bench every-key solutions/every-key/sum.c solutions/every-key/sum.awk --case small --time 100ms --json',
    'stress every-key solutions/every-key/wrong/past-nine.js --seed 1 --isolate --reference sum.awk --save --json',
    'stress every-key solutions/every-key/sum.c --seed 1 --no-stored --max-size 3 --time 100ms --json',
    'stress hooks --seed 1 --time 100ms --json',
    'show hooks case-1 --routes 1 --json',
    'export every-key -o exported',
    'new fresh',
    'doctor --json',
    ...V1_SOURCES.map((source) => `import ../sources/${source} --json`),
  ],
  written: ['junit.xml', 'run.html', 'Main.js', 'exported/a.out', 'solutions/fresh/main.js'],
  options: { problem: 'pairs', case: '1', jobs: 1 },
};

const v2: Uses = {
  commands: [...v1.commands, 'exec', 'add', 'format', 'generate', 'completion'],
  uses: [
    'run --wrong --json',
    'run search solutions/search/wrong/past-nine.awk --html run.html --json',
    'run limits solutions/limits/sum.c --debug --json',
    'run 백준 contest/judge-kattis.awk --fail-fast --json',
    'run judge-codeforces --markdown',
    'run --no-such-flag',
    'exec solutions/search/sum.awk --case small --html exec.html',
    'exec solutions/search/wrong/past-nine.awk --cases cases/search.yaml --case stress-past-nine',
    'exec solutions/limits/sum.c --problem 1000 --case typed --debug',
    'exec solutions/race/slow.c --case small --profile',
    'bundle solutions/limits/sum.c -o Main.c',
    'bundle solutions/overridden/oversized.awk',
    'bench race --case small --time 1ms --html bench.html --json',
    'bench race solutions/race/quick.c --against HEAD --fail-slower 10000% --time 1ms --json',
    'bench race solutions/race/quick.c --growth --max-size 3 --time 1ms --json',
    'stress search solutions/search/wrong/past-nine.awk --seed 1 --no-stored --time 600s --html stress.html --json',
    'stress guessed --seed 1 --isolate --no-sanitize --time 1ms --json',
    'stress race solutions/race/quick.c --seed 1 --slowest --save --time 1ms --json',
    'format rich --json',
    'format guessed --save --json',
    'generate rich --seed 1 --full --count 2 -o generated',
    'generate saved --max-size 2',
    'generate rich --count 2',
    'show search small --json',
    'add pairs ../sources/another-input.txt --output ../sources/another-output.txt --name typed',
    'export pairs -o exported --force',
    'new one two --lang c',
    'import ../sources/page.html --id 1000 --json',
    'import ../sources/atcoder.json --id again --lang c --json',
    'import ../sources/other-site.json --json',
    'import ../sources/several --json',
    'import ../sources/pairs.zip --json',
    'listen --port 0',
    'completion bash',
    'completion zsh',
    'completion fish',
    'completion --for -- run limits --case sm',
    'doctor --json',
  ],
  written: [
    ...['run', 'exec', 'bench', 'stress'].map((command) => `${command}.html`),
    ...[
      'Main.c',
      'generated/2.in',
      'exported/typed.out',
      'contest/two.c',
      'contest/again.c',
      'cases/9999-A.yaml',
    ],
  ],
  options: { problem: 'judge-kattis', debug: true, failFast: true, jobs: 1 },
};

export const RELEASES: Record<string, Uses> = { v1, v2 };
