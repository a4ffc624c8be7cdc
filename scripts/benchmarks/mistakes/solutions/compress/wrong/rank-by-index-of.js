// Finds each rank with indexOf, which scans the sorted list.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const values = Array.from({ length: next() }, next);
const sorted = Int32Array.from(values)
  .sort()
  .filter((value, i, all) => value !== all[i - 1]);
console.log(values.map((value) => sorted.indexOf(value)).join(' '));
