const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const values = Array.from({ length: next() }, next);
const answers = [];
/** @type {number[]} */
const stack = [];
for (const value of values.reverse()) {
  while ((stack[stack.length - 1] ?? Infinity) <= value) stack.pop();
  answers.push(stack[stack.length - 1] ?? -1);
  stack.push(value);
}
console.log(answers.reverse().join(' '));
