// Runs in the report.
import { equip } from './fields.js';
import { equipMatrix } from './matrix.js';

equip(document.body);
for (const table of document.querySelectorAll('table')) if (table.matches('.matrix')) equipMatrix(table);
