/** Rewrites the JSON Schema that editors check case files with. Run: npx tsx scripts/write-schema.ts */
import { caseFileJsonSchema } from '../harness/problems/config/json-schema.ts';
import { writeFile } from '../harness/util/write-file.ts';

writeFile('docs/case-file.schema.json', `${JSON.stringify(caseFileJsonSchema(), null, 2)}\n`);
