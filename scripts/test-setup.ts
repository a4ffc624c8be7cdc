import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';

/** A version manager's `python3` is a shell script that takes longer to start than Python does. */
async function bypassPythonShim(): Promise<void> {
  const { stdout, failed } = await execa('python3', ['-c', 'import sys; print(sys.executable)'], {
    reject: false,
  });
  if (!failed) process.env.PATH = [path.dirname(stdout), process.env.PATH].join(path.delimiter);
}

/** A build is cached by its source's path, which no later test has. Only the precompiled headers are worth keeping. */
function dropOldBuilds(): void {
  const folder = 'node_modules/.cache/judge-harness/builds';
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  for (const name of names.filter((one) => !one.startsWith('header-'))) {
    fs.rmSync(path.join(folder, name), { recursive: true, force: true });
  }
}

/** Tests start the CLI from dist/, so it is brought up to date however vitest was started. */
export default async function setup(): Promise<void> {
  await execa(process.execPath, ['scripts/ensure-built.js'], { stdio: 'inherit' });
  // No test uses the network, and reading certificates would treble the time that each Node takes to start.
  delete process.env.NODE_EXTRA_CA_CERTS;
  // Every core is busy, so V8's own threads would only get in each other's way.
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --v8-pool-size=1`;
  dropOldBuilds();
  await bypassPythonShim();
}
