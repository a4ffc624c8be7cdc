import which from 'which';

/** Skips the running test, saying why, if a program is not on PATH. */
export function requireProgram({ skip }, program) {
  const isMissing = which.sync(program, { nothrow: true }) === null;
  if (isMissing) console.warn(`Skipped a test: ${program} is not installed.`);
  skip(isMissing, `${program} is not installed`);
}
