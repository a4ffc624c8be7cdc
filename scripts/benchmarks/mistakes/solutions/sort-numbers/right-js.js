const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const values = Array.from({ length: next() }, next);
values.sort((a, b) => a - b);
console.log(values.join('\n'));
