// Sorts with no comparator, which orders the numbers as text.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const values = tokens.slice(1, next() + 1);
values.sort();
console.log(values.join('\n'));
