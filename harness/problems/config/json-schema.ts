import * as z from 'zod';
import { caseFileSchema } from './case-schema.ts';

/** Draft 7, because that is the newest that YAML editors read. */
export function caseFileJsonSchema(): object {
  return z.toJSONSchema(caseFileSchema, { io: 'input', target: 'draft-7' });
}
