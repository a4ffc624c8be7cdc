import { execa } from 'execa';

/** Tests start the CLI from dist/, so it is brought up to date however vitest was started. */
export default async function setup(): Promise<void> {
  await execa(process.execPath, ['scripts/ensure-built.js'], { stdio: 'inherit' });
}
