import { YamlFile } from '../../problems/config/yaml-file.ts';
import type { CaseSource } from '../../model/problem.ts';
import { UserError } from '../../util/errors.ts';
import { isFile } from '../../util/files.ts';
import { displayPath } from '../../util/paths.ts';
import { rewriteYaml } from '../../problems/workspace/add-cases.ts';
import { withProblemLock } from '../../problems/workspace/lock.ts';
import { withSettingsAdded } from './settings-text.ts';

/** Adds a format to a case file, which is made if the problem has only pairs. Returns the file. */
export function saveFormat(source: CaseSource, format: string, signal: AbortSignal): Promise<string> {
  const save = async (): Promise<string> => {
    const file = source.yaml ?? `${source.folder}.yaml`;
    const yaml = isFile(file) ? YamlFile.read(file) : new YamlFile(displayPath(file), 'cases: []\n');
    const { text, added } = withSettingsAdded(yaml, { format });
    if (added.length === 0) {
      throw new UserError(
        `${yaml.name} is unchanged: a format does not fit its layout. Paste it under "format: |".`,
      );
    }
    rewriteYaml(file, text);
    return file;
  };
  return withProblemLock(source, save, signal);
}
