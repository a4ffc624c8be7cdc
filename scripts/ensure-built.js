// Installs and builds if either is out of date. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

/** @param {string} file */
function savedAt(file) {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Its output goes to stderr, so that stdout holds only results. @param {string[]} args */
function npm(...args) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath ?? '', ...args], {
    stdio: [0, 2, 2],
  });
  if (status !== 0) process.exit(2);
}

const sources = fs
  .readdirSync('harness', { recursive: true, encoding: 'utf8' })
  .map((name) => `harness/${name}`);

if (savedAt('node_modules/.package-lock.json') < savedAt('package-lock.json')) {
  npm('ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error');
}
if ([...sources, 'scripts/build.ts', 'package.json'].some((file) => savedAt(file) > savedAt('dist/stamp'))) {
  npm('run', '--silent', 'build');
}
