import fs from 'node:fs';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../harness/testing/sandbox.ts';
import { observe } from './observe.ts';

const VERSIONS = fs.readdirSync(import.meta.dirname).filter((name) => /^v\d+$/.test(name));

test.each(VERSIONS)('all that was released with the files of %s still holds', async (version) => {
  const released = JSON.parse(fs.readFileSync(`${import.meta.dirname}/${version}/released.json`, 'utf8'));
  const today = await observe(`${REPOSITORY}/dist`, version);
  const lost = Object.entries(released).flatMap(([use, facts]) =>
    facts.filter((fact) => !today[use]?.includes(fact)).map((fact) => `${use}: ${fact}`),
  );
  expect(lost).toEqual([]);
});
