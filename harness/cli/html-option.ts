import { Option } from 'commander';

export const htmlOption = new Option('--html <file>', 'also write a report as one self-contained page');

/** Nothing of the HTML reports is loaded unless a file is asked for. */
export async function writeHtml(
  file: string | undefined,
  render: (pages: typeof import('../report/html/pages.ts')) => string,
): Promise<void> {
  if (file === undefined) return;
  const [pages, { writeFile }] = await Promise.all([
    import('../report/html/pages.ts'),
    import('../util/write-file.ts'),
  ]);
  writeFile(file, render(pages));
}
