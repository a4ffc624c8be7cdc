const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const values = Array.from({ length: next() }, next);
const sorted = Int32Array.from(values)
  .sort()
  .filter((value, i, all) => value !== all[i - 1]);

/** @param {number} value */
function rank(value) {
  let low = 0;
  let high = sorted.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

console.log(values.map(rank).join(' '));
