import fs from 'node:fs';
import path from 'node:path';
import { languageNamed, languageOf } from '../languages/registry.ts';
import { UserError } from '../util/errors.ts';
import { isFile } from '../util/files.ts';
import { writeFile, writeNewFile } from '../util/write-file.ts';
import { safeName } from '../workspace/add-cases.ts';
import { withProblemLock } from '../workspace/lock.ts';
import { caseSourceOf, entryNamed, type Workspace } from '../workspace/workspace.ts';

export const STARTER_CASE_FILE = `limits: { time: 2s, memory: 256MB }

# Replace this example with the problem's samples.
cases:
  - name: sample-1
    input: |
      1 2
    output: |
      1 2
`;

export function checkId(typed: string): string {
  const id = typed.normalize('NFC');
  if (/^[^.\s-](?:.{0,58}[^.\s])?$/u.test(id) && !/[\p{Cc}/\\:*?"<>|]/u.test(id)) return id;
  throw new UserError(
    `"${typed}" cannot be a problem's id, which names its files. Try ${safeName(typed) || '1000'}.`,
  );
}

/** The template asked for, or the workspace's own unless another language is asked for, or the language's. */
function startingSolution(
  { languages, preferred: [id], template: usual }: Workspace,
  typed?: string,
): { extension: string; content: string | Buffer } {
  const asked = id === undefined ? undefined : languageNamed(languages, id);
  const suits = usual !== undefined && (!asked || asked.extensions.includes(path.extname(usual)));
  const template = typed ?? (suits ? usual : undefined);
  if (template !== undefined) {
    if (!isFile(template)) throw new UserError(`The template ${template} is not a file.`);
    languageOf(languages, template);
    return { extension: path.extname(template), content: fs.readFileSync(template) };
  }
  const { extensions, echo = '' } = asked ?? languageNamed(languages, 'typescript');
  return { extension: extensions[0] ?? '', content: echo };
}

/** Makes whichever of the case file and the starting solution is missing, and returns their paths. */
export function startProblem(workspace: Workspace, typed: string, template?: string): Promise<string[]> {
  const id = checkId(typed);
  const { extension, content } = startingSolution(workspace, template);
  const solution = path.join(entryNamed(path.join(workspace.root, 'solutions'), id), `main${extension}`);
  return withProblemLock(caseSourceOf(workspace, id), async () => {
    const { yaml, folder } = caseSourceOf(workspace, id);
    const made = writeNewFile(solution, content) ? [solution] : [];
    if (yaml !== undefined || fs.existsSync(folder)) return made;
    writeFile(`${folder}.yaml`, STARTER_CASE_FILE);
    return [`${folder}.yaml`, ...made];
  });
}
