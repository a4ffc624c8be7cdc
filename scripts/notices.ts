/** The licence notices of every package that has code or data in dist/. */
import fs from 'node:fs';
import type { Metafile } from 'esbuild';

const NOTICE_FILE = /^(licen[cs]e|copying|notice|ThirdPartyNoticeText)\b/i;
const RULE = '='.repeat(100);

/** The folders of the packages that a bundle has taken code from. */
export function packagesIn({ outputs }: Metafile): string[] {
  return Object.values(outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
  const files = fs.readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  if (files.length === 0) throw new Error(`${folder} is bundled, but has no licence file to pass on.`);
  const texts = files.sort().map((file) => fs.readFileSync(`${folder}/${file}`, 'utf8').trim());
  const title = [name, version, typeof license === 'string' && `(${license})`].filter(Boolean).join(' ');
  return [`${RULE}\n${title}\n${RULE}`, ...texts].join('\n\n');
}

export function noticesOf(folders: readonly string[]): string {
  const notices = [...new Set(folders.map(noticeOf))].sort();
  return `This folder holds code and data from the packages below, under their own licences.\n\n${notices.join('\n\n')}\n`;
}
