import fs from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from '../harness/testing/sandbox.ts';
import { noticesOf } from './notices.ts';

test.each([
  'yaml',
  'commander',
  'isexe', // only a dependency of one that is bundled
  'typescript-4',
  'node-16-types',
  '@mdn/browser-compat-data',
])('dist/ carries the licence of %s', (name) => {
  expect(fs.readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8')).toContain(
    noticesOf([`node_modules/${name}`])
      .split('\n\n')
      .slice(1)
      .join('\n\n')
      .trim(),
  );
});

test('a notice is the whole licence, and a package with none stops the build', () => {
  const manifest = '{ "name": "a", "version": "1.0.0", "license": "MIT" }';
  const { at } = sandbox({
    'a/package.json': manifest,
    'a/LICENSE.md': 'Its terms.',
    'b/package.json': manifest,
  });
  expect(noticesOf([at('a')])).toMatch(/a 1\.0\.0 \(MIT\)\n=+\n\nIts terms\./);
  expect(() => noticesOf([at('b')])).toThrow('no licence file');
});
