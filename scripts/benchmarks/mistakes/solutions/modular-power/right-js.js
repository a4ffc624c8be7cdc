const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

let base = BigInt(next());
let exponent = next();
const modulus = BigInt(next());
let result = 1n;
while (exponent > 0) {
  if (exponent % 2 === 1) result = (result * base) % modulus;
  base = (base * base) % modulus;
  exponent = Math.floor(exponent / 2);
}
console.log(String(result));
