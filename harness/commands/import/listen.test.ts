import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { sandbox } from '../../testing/sandbox.ts';

const payload = (url, name = 'Sum') =>
  JSON.stringify({ name, url, tests: [{ input: '1 2\n', output: '3\n' }], batch: { id: 'b', size: 3 } });

async function startListening() {
  const box = sandbox();
  const listening = box.judge(['listen', '--port', '0']);
  onTestFinished(() => void listening.kill());
  const [, port] = /127\.0\.0\.1:(\d+)/.exec(String(await once(listening.stderr, 'data')));
  const post = async (body, headers = {}) => {
    const [response] = await once(
      http.request({ host: '127.0.0.1', port, method: 'POST', headers }).end(body),
      'response',
    );
    return response.resume().statusCode;
  };
  return { box, port, post };
}

test('a whole contest arrives, under safe names', async () => {
  const { box, post } = await startListening();
  const bodies = [
    payload('https://codeforces.com/contest/1234/problem/A'),
    payload('https://atcoder.jp/contests/abc300/tasks/abc300_b'),
    payload('https://cses.fi/problemset/task/1068'),
    payload('', '../../up'),
  ];
  const statuses = await Promise.all(bodies.map((body) => post(body, { origin: 'chrome-extension://abc' })));
  expect(statuses).toEqual([200, 200, 200, 200]);
  expect(fs.readdirSync(box.at('cases')).toSorted()).toEqual([
    '1234-A.yaml',
    'abc300_b.yaml',
    'cses-1068.yaml',
    'up.yaml',
  ]);
});

test('web pages, huge bodies and nonsense are refused', async () => {
  const { box, post } = await startListening();
  const body = payload('https://www.acmicpc.net/problem/1000');
  for (const headers of [{ origin: 'https://example.com' }, { origin: 'null' }, { host: 'example.com' }]) {
    expect(await post(body, headers)).toBe(403);
  }
  expect(await post(' '.repeat(17 << 20), { 'transfer-encoding': 'chunked' })).toBe(413);
  expect(await post('{')).toBe(400);
  expect(box.exists('cases')).toBe(false);
  expect(await post(body)).toBe(200);
});

test('a port that is taken is explained', async () => {
  const { box, port } = await startListening();
  expect(await box.judge(['listen', '--port', port])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/is taken.*--port/),
  });
});
