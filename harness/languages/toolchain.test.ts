import fs from 'node:fs';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { problem, verdictsOf } from '../testing/sandbox.ts';

const MAIN_C = '#include <stdio.h>\n#include "../../answer.h"\nint main(void) { printf("%d\\n", ANSWER); }\n';

test('a change in an import or an include is compiled', async () => {
  const box = problem({
    'a.ts': "import { answer } from '../../answer';\nconsole.log(answer);",
    'b.c': MAIN_C,
  });
  box.write({ 'answer.ts': 'export const answer = 3;', 'answer.h': '#define ANSWER 3' });
  expect(verdictsOf(await box.run())).toEqual({ a: 'AC', b: 'AC' });
  box.write({ 'answer.ts': 'export const answer = 4;', 'answer.h': '#define ANSWER 4' });
  expect(verdictsOf(await box.run())).toEqual({ a: 'WA', b: 'WA' });
});

test("a source is compiled once, and again when the compiler's version changes", async () => {
  const box = problem({ 'b.c': MAIN_C }, {}, { 'answer.h': '#define ANSWER 3', version: '1' });
  const gcc = execaSync('which', ['gcc']).stdout;
  const wrapper = `[ "$1" = --version ] && exec cat ${box.at('version')}\necho >> ${box.at('compiles')}\nexec ${gcc} "$@"`;
  box.write({ 'bin/gcc': `#!/bin/sh\n${wrapper}\n` });
  fs.chmodSync(box.at('bin/gcc'), 0o755);
  const compilesAfterRun = async () => {
    await box.judge(['run'], { env: { PATH: `${box.at('bin')}:${process.env.PATH}` }, reject: true });
    return box.read('compiles').length;
  };
  expect([await compilesAfterRun(), await compilesAfterRun()]).toEqual([1, 1]);
  box.write({ version: '2' });
  expect(await compilesAfterRun()).toBe(2);
});

test('several harnesses fill one empty cache at once', async () => {
  const box = problem(
    { 'a.ts': 'console.log(3 as number)', 'b.c': MAIN_C },
    {},
    { 'answer.h': '#define ANSWER 3' },
  );
  const results = await Promise.all(
    [1, 2, 3, 4].map(() => box.json(['run'], { env: { JUDGE_CACHE_DIR: box.at('cache') } })),
  );
  for (const result of results) expect(verdictsOf(result)).toEqual({ a: 'AC', b: 'AC' });
});
