import os from 'node:os';
import { expect, test } from 'vitest';
import { sandbox } from '../../testing/sandbox.ts';
import { readSettings } from './settings.ts';

test('~ is the home folder in every path of judge.yaml', () => {
  const compile = '~/bin/g++ -I~/lib -I ~/more --sysroot=~/root @~/flags -DNOT=a~/b ~a.o';
  const box = sandbox({
    'judge.yaml': {
      node: { binary: '~/bin/node' },
      template: ['~/t.cpp'],
      solutions: '~/boj/{id}',
      languages: { cpp: { compile, debugFlags: ['-I~/debug'] } },
      judges: { baekjoon: { languages: { cpp: { run: ['~/bin/run'], version: '~/bin/version' } } } },
    },
  });
  const { node, templates, solutionPlaces, judges } = readSettings(box.root);
  const cpp = judges.find(({ id }) => id === 'baekjoon').languages.find(({ id }) => id === 'cpp');
  const home = os.homedir();
  expect([node, ...templates, ...solutionPlaces, ...cpp.run, ...cpp.version]).toEqual(
    ['bin/node', 't.cpp', 'boj/{id}', 'bin/run', 'bin/version'].map((name) => `${home}/${name}`),
  );
  expect(cpp.compile.join(' ')).toBe(
    `${home}/bin/g++ -I${home}/lib -I ${home}/more --sysroot=${home}/root @${home}/flags -DNOT=a~/b ~a.o`,
  );
  expect(cpp.debug({ ...cpp, compile: ['g++'] }).compile).toContain(`-I${home}/debug`);
});
