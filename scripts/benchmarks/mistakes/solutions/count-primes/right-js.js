const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

/** @param {number} value */
function isPrime(value) {
  for (let divisor = 2; divisor <= Math.sqrt(value); divisor++) {
    if (value % divisor === 0) return false;
  }
  return value > 1;
}

console.log(Array.from({ length: next() }, next).filter(isPrime).length);
