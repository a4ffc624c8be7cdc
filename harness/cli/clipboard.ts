import { messageOf, UserError } from '../util/errors.ts';

function refusal(verb: string, cure: string): (error: unknown) => never {
  return (error) => {
    throw new UserError(
      `Could not ${verb}: ${messageOf(error)}\nOn Linux, install xclip or wl-clipboard, or ${cure}.`,
    );
  };
}

export async function readClipboard(): Promise<string> {
  const { readText: read } = await import('tinyclip');
  return read().catch(refusal('paste', 'use a pipe'));
}

export async function writeClipboard(text: string): Promise<void> {
  const { writeText } = await import('tinyclip');
  await writeText(text).catch(refusal('copy', 'use -o'));
}
