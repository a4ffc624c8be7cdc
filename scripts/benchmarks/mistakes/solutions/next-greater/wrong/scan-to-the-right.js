// Scans to the right from every number, with no stack.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const values = Array.from({ length: next() }, next);
const answers = values.map((value, index) => {
  for (let i = index + 1; i < values.length; i++) {
    const other = values[i] ?? 0;
    if (other > value) return other;
  }
  return -1;
});
console.log(answers.join(' '));
