import fs from 'node:fs';
import { expect, test } from 'vitest';
import { problem, verdictsOf } from '../testing/sandbox.ts';

const INCLUDE = '#include <bits/stdc++.h>\n';
const main = (answer) => `int main() { std::printf("%d\\n", ${answer}); }\n`;

test('a precompiled header is used only where it cannot change the program', async () => {
  const box = problem({ 'first.cpp': INCLUDE + main(3) }, {}, { 'include/.keep': '' });
  const env = {
    ...box.withPrograms({
      'g++': `case "$*" in *-include*) echo "$*" >> ${box.at('used')};; esac\nexec REAL "$@"`,
    }),
    JUDGE_CACHE_DIR: box.at('cache'),
    CPLUS_INCLUDE_PATH: box.at('include'),
  };
  const inCache = (ending) => fs.readdirSync(box.at('cache/builds')).filter((name) => name.endsWith(ending));
  const judged = async (solutions) => {
    fs.rmSync(box.at('solutions/p'), { recursive: true });
    box.write({
      used: '',
      ...Object.fromEntries(
        Object.entries(solutions).map(([name, source]) => [`solutions/p/${name}.cpp`, source]),
      ),
    });
    const verdicts = verdictsOf(await box.json(['run'], { env }));
    await expect.poll(() => inCache('.making'), { timeout: 100_000 }).toEqual([]);
    return {
      ...verdicts,
      used: box
        .read('used')
        .match(/\w+(?=\.cpp)/g)
        ?.toSorted(),
    };
  };

  expect(await judged({ first: INCLUDE + main(3) })).toEqual({ first: 'AC' });
  expect(
    await judged({
      plain: `// 합\r\n${INCLUDE}${INCLUDE}${main(3)}`,
      broken: INCLUDE + main('missing'),
      macro: `#define NDEBUG\n${INCLUDE}${main('(assert(0), 3)')}`,
      pragma: `#pragma GCC poison vector\n${INCLUDE}${main(3)}`,
      without: main(3),
    }),
  ).toEqual({
    plain: 'AC',
    broken: 'CE',
    macro: 'AC',
    pragma: 'CE',
    without: 'CE',
    used: ['broken', 'plain'],
  });

  fs.truncateSync(box.at(`cache/builds/${inCache('.gch')[0]}`), 1 << 20);
  expect(await judged({ damaged: INCLUDE + main(3) })).toEqual({ damaged: 'AC' });

  const usesBitset = `${INCLUDE}std::bitset<3> bits;\n${main('(int)bits.size()')}`;
  expect(await judged({ shadowed: usesBitset })).toEqual({ shadowed: 'AC', used: ['shadowed'] });
  box.write({ 'include/bitset': '' });
  expect(await judged({ shadowed: usesBitset })).toEqual({ shadowed: 'CE' });
});
