import path from 'node:path';

/** This code runs from dist/ when it is bundled, and from its own folder in tests. */
const DIST = path.resolve(
  import.meta.dirname,
  path.basename(import.meta.dirname) === 'dist' ? '.' : '../../dist',
);

/** The path of a file that the build puts in dist/ to be read, compiled or run apart from the harness. */
export function assetPath(name: string): string {
  return path.join(DIST, name);
}
