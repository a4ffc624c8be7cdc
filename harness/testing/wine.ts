/** Runs the product under Wine, in what .ci/check-windows has set up. */
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { once } from 'node:events';
import { CLI, sandbox } from './sandbox.ts';

const WORK = process.env.WINDOWS_CHECK ?? '';
const FOLDER = '내 문제 모음';

/**
 * Debian's Wine has no preloader to reserve the page that every Windows process needs at 0x7ffe0000. Linux now and then
 * puts a new process's heap there, and that process, such as one step of a compiler, cannot start.
 */
const FIXED_ADDRESSES = '--addr-no-randomize';

export function windowsPath(file: string): string {
  return `Z:${file.replaceAll('/', '\\')}`;
}

/** A workspace with Hangul and spaces in its path. Without MinGW, the cache is another, so it holds no launcher. */
export function windowsWorkspace(
  files: Record<string, unknown>,
  { hasMingw = true, folder = FOLDER, cacheName = '' } = {},
) {
  const box = sandbox(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text])),
  );
  const at = (name: string): string => box.at(`${folder}/${name}`);
  const tools = hasMingw ? ['tools', 'tools/Library/mingw-w64/bin'] : ['tools'];
  const cache = path.join(WORK, cacheName || (hasMingw ? '캐시 폴더' : '다른 캐시'));
  const env = {
    WINEPATH: tools.map((name) => windowsPath(path.join(WORK, name))).join(';'),
    ESBUILD_BINARY_PATH: windowsPath(path.join(WORK, 'package/esbuild.exe')),
    JUDGE_CACHE_DIR: windowsPath(cache),
  };

  /** Node cannot open a pipe that comes from outside Wine, so the streams are files. */
  async function judge(args: string[], input = '') {
    const streams = ['stdin', 'stdout', 'stderr'].map(box.at);
    fs.writeFileSync(box.at('stdin'), input);
    const stdio = streams.map((file, fd) => fs.openSync(file, fd === 0 ? 'r' : 'w'));
    const command = [path.join(WORK, 'tools/node.exe'), windowsPath(CLI), ...args];
    const child = spawn('setarch', [FIXED_ADDRESSES, 'wine', ...command], {
      cwd: at('.'),
      env: { ...process.env, ...env },
      stdio,
    });
    const [exitCode] = await once(child, 'exit');
    for (const fd of stdio) fs.closeSync(fd);
    return { exitCode, stdout: box.read('stdout'), stderr: box.read('stderr') };
  }

  async function json(args: string[]) {
    const { stdout, ...rest } = await judge([...args, '--json']);
    if (stdout === '') throw new Error(`No JSON was printed: ${rest.stderr}`);
    return { ...JSON.parse(stdout), ...rest };
  }

  return { at, judge, json, cache };
}
