import { execaSync } from 'execa';

/** Skips the running test, saying why, if a program is not on PATH. */
export function requireProgram({ skip }, program) {
  const isMissing = execaSync('which', [program], { reject: false }).failed;
  if (isMissing) console.warn(`Skipped a test: ${program} is not installed.`);
  skip(isMissing, `${program} is not installed`);
}
