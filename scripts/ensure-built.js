// Installs and builds if either is out of date. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { SOURCES_STAMP, sourcesHash } from './sources-hash.js';

/** @param {string} file */
function savedAt(file) {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Its output goes to stderr, so that stdout holds only results. @param {string[]} command */
function run([program = '', ...args]) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = program === 'npm' && process.platform === 'win32';
  const { status, error } = spawnSync(program, args, { stdio: [0, 2, 2], shell });
  if (error) console.error(`${program} could not be started: ${error.message}`);
  if (status !== 0) process.exit(2);
}

// The lockfile is npm's, so npm installs, whichever package manager runs this. A pnpm install counts too.
const installedAt = Math.max(
  savedAt('node_modules/.package-lock.json'),
  savedAt('node_modules/.modules.yaml'),
);
if (installedAt < savedAt('package-lock.json')) {
  run(['npm', 'ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
}
if (!fs.existsSync(SOURCES_STAMP) || fs.readFileSync(SOURCES_STAMP, 'utf8') !== sourcesHash()) {
  run([process.execPath, '--import', 'tsx', 'scripts/build.ts']);
}
