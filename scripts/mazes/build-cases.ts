/** Rewrites the large cases of both problems. Run: npx tsx scripts/mazes/build-cases.ts */
import { writeFile } from '../../harness/util/write-file.ts';
import { largeCases } from './large-cases.ts';

for (const [path, input, output] of largeCases()) {
  writeFile(`${path}.in`, input);
  writeFile(`${path}.out`, output);
}
