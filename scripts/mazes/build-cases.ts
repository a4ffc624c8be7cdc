/** Rewrites the large cases of 2178. Run: npx tsx scripts/mazes/build-cases.ts */
import { writeFile } from '../../harness/workspace/write-file.ts';
import { inputOf, shortestPath } from './oracle.ts';
import { largeMazes } from './shapes.ts';

for (const [name, maze] of Object.entries(largeMazes())) {
  writeFile(`cases/2178/${name}.in`, inputOf(maze));
  writeFile(`cases/2178/${name}.out`, `${shortestPath(maze)}\n`);
}
