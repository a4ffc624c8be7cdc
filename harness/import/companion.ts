import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { messageOf, UserError } from '../util/errors.ts';
import { isFile } from '../util/files.ts';
import { displayPath, extensionOf } from '../util/paths.ts';
import { type Imported, NO_INTERACTOR, spellLimits, type TextImporter } from './imported.ts';
import { safeFileName } from './tree.ts';

const stream = z.object({ type: z.string(), fileName: z.string().optional() }).optional();
const payloadSchema = z.object({
  name: z.string(),
  url: z.string().optional(),
  timeLimit: z.number().nonnegative().nullish(),
  memoryLimit: z.number().nonnegative().nullish(),
  interactive: z.boolean().nullish(),
  input: stream,
  output: stream,
  tests: z.array(z.object({ input: z.string(), output: z.string().nullish() })),
  srcPath: z.string().optional(),
});

type Payload = z.output<typeof payloadSchema>;

const FILLER = /^(problems?|problemset|contests?|tasks?|gym|view|p|\w+\.(php|jsp|aspx|rb)|)$/i;

function webAddress(url = ''): URL | undefined {
  return /^https?:/.test(url) && URL.canParse(url) ? new URL(url) : undefined;
}

function isBaekjoon(url: URL | undefined): boolean {
  return /(^|\.)(acmicpc\.net|boj\.kr)$/.test(url?.hostname ?? '');
}

/** A bare number is Baekjoon's. Another site's is told apart by the site's name. */
function idOf(url: URL): string {
  const parts = [...url.pathname.split('/'), ...(url.search.match(/\d+/g) ?? [])].filter(
    (part) => !FILLER.test(part),
  );
  const id = parts
    .filter((part, index) => !parts[index + 1]?.startsWith(`${part}_`))
    .slice(-3)
    .join('-');
  return /^[\d-]+$/.test(id) && !isBaekjoon(url) ? `${url.hostname.split('.').at(-2)}-${id}` : id;
}

function parsePayload(text: string, name: string): Payload {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UserError(`${name} is not valid JSON: ${messageOf(error)}`);
  }
  const { data, error } = payloadSchema.safeParse(json);
  if (data) return data;
  throw new UserError(
    `${name} is not a Competitive Companion problem: ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`,
  );
}

function importPayload({
  name,
  url,
  timeLimit,
  memoryLimit,
  interactive,
  input,
  output,
  tests,
}: Payload): Imported {
  const address = webAddress(url);
  const files = [input, output].flatMap((side) =>
    side?.type === 'file' ? `reading or writing ${side.fileName}: use stdin and stdout here` : [],
  );
  return {
    id: (address && idOf(address)) || name.replace(/^Local: /, ''),
    settings: {
      title: name,
      url: address && url,
      limits: {
        ...spellLimits(timeLimit ?? undefined, memoryLimit ?? undefined),
        languageBonus: isBaekjoon(address) ? undefined : false,
      },
      compare: interactive ? 'special' : isBaekjoon(address) ? undefined : 'tokens',
    },
    cases: () =>
      tests.map((test, index) => ({
        name: `sample-${index + 1}`,
        input: test.input,
        output: test.output ?? undefined,
      })),
    leftOut: [...(interactive ? [NO_INTERACTOR] : []), ...files],
  };
}

export const companion: TextImporter = {
  kind: 'Competitive Companion JSON',
  recognises: (text, file) => extensionOf(file) === '.json' || /^\s*[{[]/.test(text),
  read: (text, file) => importPayload(parsePayload(text, displayPath(file))),
};

export const cph: TextImporter = {
  kind: 'a CPH problem',
  recognises: (_, file) => extensionOf(file) === '.prob',
  read(text, file) {
    const payload = parsePayload(text, displayPath(file));
    // CPH stores an answer that was never typed as an empty one.
    const imported = importPayload({
      ...payload,
      tests: payload.tests.map((test) => ({ ...test, output: test.output || undefined })),
    });
    // The path is from another time or machine, so the source is looked for only where CPH keeps it: above .cph/.
    const name = path.win32.basename(payload.srcPath ?? '');
    const source = path.join(path.dirname(file), '..', name);
    if (isFile(source)) {
      return { ...imported, solutions: new Map([[safeFileName(name), fs.readFileSync(source)]]) };
    }
    return {
      ...imported,
      leftOut: [...imported.leftOut, ...(name ? [`${name}: it is not beside the .cph folder`] : [])],
    };
  },
};
