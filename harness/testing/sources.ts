import { strToU8, zipSync } from 'fflate';
import { parse } from 'yaml';

export function caseFile(box, id) {
  return parse(box.read(`cases/${id}.yaml`), { schema: 'failsafe' });
}

export function zip(files, options = {}) {
  const entries = Object.entries(files).map(([name, data]) => [
    name,
    typeof data === 'string' ? strToU8(data) : data,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}

export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}

export const PAYLOAD = {
  name: 'A + B',
  url: 'https://www.acmicpc.net/problem/1000',
  timeLimit: 500,
  memoryLimit: 128,
  tests: [{ input: '1 2\n', output: '3\n' }],
};
