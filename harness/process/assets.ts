import { createRequire } from 'node:module';

/** The path of a file that the build puts in dist/ to be compiled or run apart from the harness. */
export function assetPath(name: string): string {
  return createRequire(import.meta.url).resolve(`#dist/${name}`);
}
